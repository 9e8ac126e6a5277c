engine_resources = gnome.compile_resources(
  'engine-resources',
  'engine.gresource.xml',
  c_name: 'sk_engine',
  source_dir: meson.project_source_root() / 'data',
)

search_dep = declare_dependency(
  link_with: static_library(
    'search',
    'computer.c',
    'evaluation.c',
    'hash.c',
    'network.c',
    'picker.c',
    'root.c',
    'score.c',
    'search.c',
    'tree.c',
    'worker.c',
    engine_resources,
    dependencies: [rules_dep, gio_dep, math_dep],
  ),
  dependencies: [rules_dep, gio_dep, math_dep],
)

subdir('coach')
subdir('tools')
