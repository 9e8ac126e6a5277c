director_deps = [table_dep]

director_dep = declare_dependency(
  link_with: static_library(
    'director',
    'director-entrants.c',
    'director-openings.c',
    'director-tables.c',
    'director.c',
    'error.c',
    'registry.c',
    dependencies: director_deps,
  ),
  dependencies: director_deps,
)
