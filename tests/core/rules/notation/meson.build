foreach name : ['notation', 'sentences']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep)
  test(name, program, suite: 'notation', kwargs: glib_test)
endforeach
