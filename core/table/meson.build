table_deps = [driver_dep, history_dep, import_dep]

table_dep = declare_dependency(
  link_with: static_library(
    'table',
    'lobby-guests.c',
    'lobby-import.c',
    'lobby-join.c',
    'lobby-rematch.c',
    'lobby.c',
    'table-actions.c',
    'table-client-mirror.c',
    'table-clocks-and-deadlines.c',
    'table-drivers.c',
    'table-notes.c',
    'table-remote-seats.c',
    'table.c',
    'timekeeper.c',
    dependencies: table_deps,
  ),
  dependencies: table_deps,
)
