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
    'kernel-avx2.c',
    'kernel-avx512.c',
    'levels.c',
    'move-picker.c',
    'neural-network.c',
    'offers.c',
    'openings.c',
    'score.c',
    'search-thread.c',
    'search.c',
    'transposition.c',
    engine_resources,
    dependencies: engine_deps,
  ),
  dependencies: engine_deps,
)
