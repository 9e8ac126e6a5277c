archive_deps = [contest_dep, coach_dep, sqlite_dep]

archive_dep = declare_dependency(
  link_with: static_library(
    'archive',
    'archive.c',
    'contests.c',
    'database.c',
    'deleted-games.c',
    'file-lock-and-location.c',
    'game-columns.c',
    'game-row.c',
    'games.c',
    'protected-names.c',
    'reader.c',
    'remarks.c',
    'schema.c',
    'sync-and-checkpoint.c',
    dependencies: archive_deps,
  ),
  dependencies: archive_deps,
)
