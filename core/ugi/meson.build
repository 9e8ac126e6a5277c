ugi_deps = [table_dep]

ugi_dep = declare_dependency(
  link_with: static_library(
    'ugi',
    'line-buffer.c',
    'process.c',
    'profile.c',
    'program-driver.c',
    'request.c',
    'session.c',
    'settings.c',
    dependencies: ugi_deps,
  ),
  dependencies: ugi_deps,
)
