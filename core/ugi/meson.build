ugi_deps = [table_dep]

ugi_dep = declare_dependency(
  link_with: static_library(
    'ugi',
    'command-parser.c',
    'engine-options.c',
    'engine-session.c',
    'line-buffer.c',
    'process.c',
    'program-driver.c',
    'program-options.c',
    dependencies: ugi_deps,
  ),
  dependencies: ugi_deps,
)
