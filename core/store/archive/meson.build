archive_deps = [contest_dep, coach_dep, sqlite_dep]

archive_dep = declare_dependency(
  link_with: static_library(
    'archive',
    'archive-games.c',
    'archive-secrets.c',
    'archive.c',
    'columns.c',
    'contests.c',
    'database.c',
    'remarks.c',
    'row.c',
    'schema.c',
    'syncer.c',
    dependencies: archive_deps,
  ),
  dependencies: archive_deps,
)
