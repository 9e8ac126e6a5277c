program = executable('test-geometry', 'test-geometry.c', dependencies: [window_dep, support_dep])
test('window-geometry', program, suite: 'window', kwargs: glib_test)
