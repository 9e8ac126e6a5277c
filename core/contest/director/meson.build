director_deps = [table_dep]

director_dep = declare_dependency(
  link_with: static_library(
    'director',
    'all-contests.c',
    'director.c',
    'games.c',
    'openings.c',
    dependencies: director_deps,
  ),
  dependencies: director_deps,
)
