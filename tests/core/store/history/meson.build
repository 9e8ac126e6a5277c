foreach name : ['opening-explorer', 'export', 'history']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: tables_dep)
  test(name, program, suite: 'history', kwargs: glib_test)
endforeach
