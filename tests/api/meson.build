program = executable('test-server', 'server.c', dependencies: api_dep)
test('server', program, suite: 'api', kwargs: glib_test)
