cli_sources = files('command.c', 'main.c')
cli_deps = [text_dep, json_dep, math_dep]
foreach name : ['engine_dep', 'play_dep', 'api_dep']
  if is_variable(name)
    cli_deps += get_variable(name)
  endif
endforeach

# Each command is a file that defines sk_command_NAME.
cli_commands = []
foreach name : ['moves', 'perft', 'replay', 'rules', 'serve', 'standings', 'export', 'engine', 'match', 'bench', 'review']
  if fs.exists(name + '.c') and (name != 'serve' or have_api)
    cli_sources += files(name + '.c')
    cli_commands += 'X (@0@)'.format(name)
  endif
endforeach
foreach folder : ['ugi']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach

cli = executable(
  'surakarta-cli',
  cli_sources,
  c_args: '-DSK_COMMANDS(X)=' + ' '.join(cli_commands),
  dependencies: cli_deps,
  install: true,
)
programs += cli
