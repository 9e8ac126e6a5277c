program = executable('test-intake', 'test-intake.c', dependencies: [tables_dep, import_dep])
test('intake', program, suite: 'import', kwargs: glib_test)
