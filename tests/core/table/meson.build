foreach name : ['fairness', 'guests', 'lobby', 'mirror', 'offers', 'table']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: tables_dep)
  test(name, program, suite: 'table', kwargs: glib_test)
endforeach
