foreach name : ['catalogue', 'durable-file', 'job']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep)
  test(name, program, suite: 'base', kwargs: glib_test)
endforeach
