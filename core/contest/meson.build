contest_deps = [ratings_dep]

contest_dep = declare_dependency(
  link_with: static_library(
    'contest',
    'contest.c',
    'graph-matching.c',
    'pairing.c',
    'points-and-tie-breaks.c',
    'results-and-rulings.c',
    'round-outcomes.c',
    'schedule.c',
    'swiss-pairing.c',
    'tokens.c',
    dependencies: contest_deps,
  ),
  dependencies: contest_deps,
)
