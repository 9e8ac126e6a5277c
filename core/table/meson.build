table_deps = [driver_dep, history_dep, import_dep]

table_dep = declare_dependency(
  link_with: static_library(
    'table',
    'lobby-import.c',
    'lobby-rematch.c',
    'lobby-remote.c',
    'lobby.c',
    'table-actions.c',
    'table-drivers.c',
    'table-mirror.c',
    'table-notes.c',
    'table-remote.c',
    'table-timing.c',
    'table.c',
    'timekeeper.c',
    dependencies: table_deps,
  ),
  dependencies: table_deps,
)
