foreach name : ['line-buffer', 'profile', 'request', 'session']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: ugi_dep)
  test('ugi-' + name, program, suite: 'ugi', kwargs: glib_test)
endforeach
