foreach name : ['hint', 'own-puzzles', 'puzzles', 'reason', 'review', 'story']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [coach_dep, support_dep])
  test(name, program, suite: 'coach', kwargs: glib_test)
endforeach
