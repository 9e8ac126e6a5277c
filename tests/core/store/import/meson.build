program = executable('test-import', 'test-import.c', dependencies: tables_dep)
test('import', program, suite: 'import', kwargs: glib_test)
