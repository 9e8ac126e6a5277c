history_deps = [archive_dep]

history_dep = declare_dependency(
  link_with: static_library(
    'history',
    'explorer.c',
    'export.c',
    'history.c',
    'ledger.c',
    'own-games.c',
    'query.c',
    'stored-lines.c',
    dependencies: history_deps,
  ),
  dependencies: history_deps,
)
