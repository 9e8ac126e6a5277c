program = executable('test-durable', 'test-durable.c', dependencies: support_dep)
test('durable', program, suite: 'file', kwargs: glib_test)
