# A target is NAME.c with its seeds in corpus/NAME. Without -Dfuzz it only replays the seeds.
foreach name, dep : {'notation': 'text_dep', 'record': 'text_dep', 'ugi': 'ugi_dep', 'request': 'api_dep'}
  if fs.exists(name + '.c') and is_variable(dep)
    if get_option('fuzz')
      executable('fuzz-' + name, name + '.c', dependencies: get_variable(dep), link_args: '-fsanitize=fuzzer')
    else
      replayer = executable(
        'fuzz-' + name,
        name + '.c',
        'replay-corpus.c',
        c_args: '-DCORPUS="@0@"'.format(name),
        dependencies: get_variable(dep),
      )
      test(name + '-corpus', replayer, suite: 'fuzz', kwargs: glib_test)
    endif
  endif
endforeach
