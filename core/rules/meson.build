rules_dep = declare_dependency(
  link_with: static_library(
    'rules',
    'board.c',
    'ending.c',
    'game.c',
    'perft.c',
    'position.c',
    'route.c',
    'verdict.c',
    include_directories: root_include,
    dependencies: glib_dep,
  ),
  include_directories: root_include,
  dependencies: glib_dep,
)
