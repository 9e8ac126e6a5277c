play_fixture = static_library('play-fixture', 'fixture.c', dependencies: [play_dep, support_dep])

foreach name : ['archive', 'history', 'lobby', 'names', 'rating', 'table']
  program = executable(
    'test-play-' + name,
    name + '.c',
    link_with: play_fixture,
    dependencies: [play_dep, support_dep],
  )
  test('play-' + name, program, suite: 'core', kwargs: glib_test)
endforeach
