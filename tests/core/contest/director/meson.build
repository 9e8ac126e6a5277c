program = executable('test-director', 'test-director.c', dependencies: [tables_dep, director_dep])
test('director', program, suite: 'director', kwargs: glib_test)
