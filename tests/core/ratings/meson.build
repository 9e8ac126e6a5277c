foreach name : ['rating', 'standings', 'progress', 'puzzle-progress']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [tables_dep, rulebook_dep])
  test(name, program, suite: 'ratings', kwargs: glib_test)
endforeach
