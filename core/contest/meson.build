contest_deps = [ratings_dep]

contest_dep = declare_dependency(
  link_with: static_library(
    'contest',
    'attendance-and-pauses.c',
    'contest.c',
    'counted-results.c',
    'graph-matching.c',
    'points-and-tie-breaks.c',
    'round-robin-pairing.c',
    'rounds.c',
    'rulings.c',
    'schedule.c',
    'standings-csv.c',
    'swiss-crosstable.c',
    'swiss-pairing.c',
    'tokens.c',
    dependencies: contest_deps,
  ),
  dependencies: contest_deps,
)
