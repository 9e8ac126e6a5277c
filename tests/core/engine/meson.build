foreach name : ['computer', 'computer-offers', 'network', 'search', 'strength']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [coach_dep, support_dep])
  test(name, program, suite: 'engine', kwargs: glib_test)
endforeach
