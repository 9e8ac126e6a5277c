contest_deps = [ratings_dep]

contest_dep = declare_dependency(
  link_with: static_library(
    'contest',
    'contest.c',
    'counted-results.c',
    'graph-matching.c',
    'points-and-tie-breaks.c',
    'rounds.c',
    'schedule.c',
    'swiss-crosstable.c',
    'swiss-pairing.c',
    'tokens.c',
    dependencies: contest_deps,
  ),
  dependencies: contest_deps,
)
