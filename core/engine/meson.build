search_dep = declare_dependency(
  link_with: static_library(
    'search',
    'computer.c',
    'evaluation.c',
    'hash.c',
    'picker.c',
    'root.c',
    'score.c',
    'search.c',
    'tree.c',
    'worker.c',
    dependencies: [rules_dep, gio_dep, math_dep],
  ),
  dependencies: [rules_dep, gio_dep, math_dep],
)

engine_dep = search_dep
