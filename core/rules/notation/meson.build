notation_deps = [rules_dep, base_dep]

notation_dep = declare_dependency(
  link_with: static_library(
    'notation',
    'enum-strings.c',
    'notation.c',
    'sentences.c',
    dependencies: notation_deps,
  ),
  dependencies: notation_deps,
)
