foreach name : ['contrast', 'geometry', 'render-cache', 'record-editor']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [window_dep, support_dep])
  test('window-' + name, program, suite: 'window', kwargs: glib_test)
endforeach
