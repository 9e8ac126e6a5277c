program = executable('test-json', 'test-json.c', dependencies: [api_json_dep, tables_dep])
test('json', program, suite: 'api', kwargs: glib_test)

program = executable('test-library', 'kit/test-library.c', dependencies: [libsurakarta_dep, notation_dep, support_dep])
test('library', program, suite: 'api', kwargs: glib_test)

if have_api
  program = executable(
    'test-link',
    'client/test-link.c',
    c_args: '-DTESTS="@0@/tests"'.format(meson.project_source_root()),
    dependencies: client_dep,
  )
  test('link', program, suite: 'api', kwargs: glib_test)

  program = executable('test-server', 'test-server.c', dependencies: nearby_dep)
  test('server', program, suite: 'api', kwargs: glib_test)
endif
