foreach name : ['search', 'network', 'computer', 'hint', 'review', 'puzzles']
  test(
    'engine-' + name,
    executable('test-' + name, name + '.c', dependencies: [engine_dep, support_dep, math_dep]),
    suite: 'core',
    kwargs: glib_test,
  )
endforeach
