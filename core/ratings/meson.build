ratings_deps = [game_dep, coach_dep]

ratings_dep = declare_dependency(
  link_with: static_library(
    'ratings',
    'estimate.c',
    'progress.c',
    'rating.c',
    'report.c',
    'solver.c',
    'standings.c',
    dependencies: ratings_deps,
  ),
  dependencies: ratings_deps,
)
