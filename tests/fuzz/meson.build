# A target is NAME.c with its seeds in corpus/NAME. Without -Dfuzz it only replays the seeds.
fuzz_targets = {'notation': text_dep, 'record': text_dep, 'ugi': ugi_dep}
if have_api
  fuzz_targets += {'request': api_dep}
endif

foreach name, dep : fuzz_targets
  if get_option('fuzz')
    executable('fuzz-' + name, name + '.c', dependencies: dep, link_args: '-fsanitize=fuzzer')
  else
    replayer = executable(
      'fuzz-' + name,
      name + '.c',
      'replay-corpus.c',
      c_args: '-DCORPUS="@0@"'.format(name),
      dependencies: dep,
    )
    test(name + '-corpus', replayer, suite: 'fuzz', kwargs: glib_test)
  endif
endforeach
