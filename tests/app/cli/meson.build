program = executable(
  'test-statistics',
  'test-statistics.c',
  meson.project_source_root() / 'app/cli/match/statistics.c',
  dependencies: [support_dep, math_dep],
)
test('statistics', program, suite: 'cli', kwargs: glib_test)

program = executable(
  'test-rate',
  'test-rate.c',
  meson.project_source_root() / 'app/cli/rate.c',
  meson.project_source_root() / 'app/cli/terminal.c',
  meson.project_source_root() / 'app/cli/match/statistics.c',
  dependencies: [ratings_dep, support_dep, math_dep],
)
test('rate', program, suite: 'cli', kwargs: glib_test)
