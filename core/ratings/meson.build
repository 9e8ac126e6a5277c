ratings_deps = [game_dep, coach_dep]

ratings_dep = declare_dependency(
  link_with: static_library(
    'ratings',
    'glicko.c',
    'next-step.c',
    'player-rating.c',
    'progress.c',
    'puzzle-progress.c',
    'review-summary.c',
    'standings-csv.c',
    'standings.c',
    dependencies: ratings_deps,
  ),
  dependencies: ratings_deps,
)
