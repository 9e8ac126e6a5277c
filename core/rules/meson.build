rules_dep = declare_dependency(
  link_with: static_library(
    'rules',
    'board.c',
    'capture-route.c',
    'ending.c',
    'game.c',
    'move-legality.c',
    'perft.c',
    'position.c',
    'variant.c',
    dependencies: [root_dep, glib_dep],
  ),
  dependencies: [root_dep, glib_dep],
)
