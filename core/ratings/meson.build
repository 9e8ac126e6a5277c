ratings_deps = [game_dep, coach_dep]

ratings_dep = declare_dependency(
  link_with: static_library(
    'ratings',
    'next-step.c',
    'progress.c',
    'puzzle-progress.c',
    'rating.c',
    'review-summary.c',
    'standings-csv.c',
    'standings.c',
    dependencies: ratings_deps,
  ),
  dependencies: ratings_deps,
)
