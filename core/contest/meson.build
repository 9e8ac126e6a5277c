contest_deps = [ratings_dep]

contest_dep = declare_dependency(
  link_with: static_library(
    'contest',
    'contest.c',
    'matching.c',
    'outcomes.c',
    'pairing.c',
    'results.c',
    'schedule.c',
    'scoring.c',
    'swiss.c',
    'tokens.c',
    dependencies: contest_deps,
  ),
  dependencies: contest_deps,
)
