program = executable(
  'test-statistics',
  'test-statistics.c',
  meson.project_source_root() / 'app/cli/match/statistics.c',
  dependencies: [support_dep, math_dep],
)
test('statistics', program, suite: 'cli', kwargs: glib_test)
