engine_resources = gnome.compile_resources(
  'engine-resources',
  'engine.gresource.xml',
  c_name: 'sk_engine',
  source_dir: meson.project_source_root() / 'data',
)

engine_deps = [rules_dep, gio_dep, math_dep]

engine_dep = declare_dependency(
  link_with: static_library(
    'engine',
    'alpha-beta.c',
    'computer.c',
    'deepening.c',
    'evaluation.c',
    'levels.c',
    'move-picker.c',
    'neural-network-avx2.c',
    'neural-network-avx512.c',
    'neural-network.c',
    'offers.c',
    'score.c',
    'search-thread.c',
    'search.c',
    'strength.c',
  'time-management.c',
    'transposition.c',
    'varied-openings.c',
    engine_resources,
    dependencies: engine_deps,
  ),
  dependencies: engine_deps,
)
