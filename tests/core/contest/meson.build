helpers = {'simulation': 'by-hand.c'}

foreach name : ['pairing', 'schedule', 'scoring', 'simulation']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    helpers.get(name, []),
    dependencies: [contest_dep, support_dep],
  )
  test(name, program, suite: 'contest', kwargs: glib_test)
endforeach
