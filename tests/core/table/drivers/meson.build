program = executable('test-computer-driver', 'test-computer-driver.c', dependencies: [driver_dep, support_dep])
test('computer-driver', program, suite: 'table', kwargs: glib_test)
