base_deps = [root_dep, gio_dep, gio_unix_dep]

base_dep = declare_dependency(
  link_with: static_library(
    'base',
    'alarm.c',
    'decimal.c',
    'durable-file.c',
    'job.c',
    'language.c',
    'printable.c',
    'text-file.c',
    'token.c',
    'translate.c',
    catalogues,
    dependencies: base_deps,
  ),
  dependencies: base_deps,
)
