history_deps = [archive_dep]

history_dep = declare_dependency(
  link_with: static_library(
    'history',
    'export.c',
    'game-search.c',
    'history.c',
    'move-cache.c',
    'opening-explorer.c',
    'own-games.c',
    dependencies: history_deps,
  ),
  dependencies: history_deps,
)
