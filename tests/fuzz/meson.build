# A target is NAME.c with its seeds in corpus/NAME. Without -Dfuzz it only replays the seeds.
fuzz_targets = {
  'archive': api_json_dep,
  'championship': record_dep,
  'lines': ugi_dep,
  'notation': notation_dep,
  'own-puzzles': coach_dep,
  'program': ugi_dep,
  'progress': ratings_dep,
  'record': record_dep,
  'review': api_json_dep,
  'ugi': ugi_dep,
  'weights': engine_dep,
}
if have_api
  fuzz_targets += {
    'saved-seats': client_dep,
    'client': client_dep,
    'headers': api_dep,
    'host': client_dep,
    'key': api_dep,
    'advertisement': nearby_dep,
    'request': api_dep,
  }
endif

foreach name, dep : fuzz_targets
  places = ['-DTESTS="@0@/tests"'.format(meson.project_source_root()), '-DCORPUS="@0@"'.format(name)]
  if get_option('fuzz')
    executable('fuzz-' + name, name + '.c', c_args: places, dependencies: dep, link_args: '-fsanitize=fuzzer')
  else
    replayer = executable('fuzz-' + name, name + '.c', 'replay-corpus.c', c_args: places, dependencies: dep)
    test(name + '-corpus', replayer, suite: 'fuzz', kwargs: glib_test)
  endif
endforeach
