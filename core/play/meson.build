play_deps = [engine_dep, text_dep, gio_unix_dep, sqlite_dep, math_dep]

play_dep = declare_dependency(
  link_with: static_library(
    'play',
    'alarm.c',
    'archive.c',
    'clock.c',
    'database.c',
    'error.c',
    'history.c',
    'lobby.c',
    'query.c',
    'rating.c',
    'row.c',
    'seat.c',
    'sheet.c',
    'standings.c',
    'table-remote.c',
    'table-timing.c',
    'table.c',
    'thinker.c',
    'token.c',
    dependencies: play_deps,
  ),
  dependencies: play_deps,
)
