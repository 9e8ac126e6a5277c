rules_dep = declare_dependency(
  link_with: static_library(
    'rules',
    'board.c',
    'ending.c',
    'game.c',
    'perft.c',
    'position.c',
    'route.c',
    'variant.c',
    'verdict.c',
    dependencies: [root_dep, glib_dep],
  ),
  dependencies: [root_dep, glib_dep],
)
