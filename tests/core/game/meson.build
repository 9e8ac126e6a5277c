foreach name : ['names']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: tables_dep)
  test(name, program, suite: 'game', kwargs: glib_test)
endforeach
