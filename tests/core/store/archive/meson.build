foreach name : ['archive', 'migration']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: tables_dep)
  test(name, program, suite: 'archive', kwargs: glib_test)
endforeach
