subdir('ugi')

cli_deps = [play_dep, engine_dep, text_dep, ugi_dep, json_dep, math_dep]
# Each command is a file that defines sk_command_NAME. They are in the order of --help.
commands = ['rules', 'moves', 'perft', 'replay', 'review', 'standings', 'export', 'engine', 'match', 'bench']
if have_api
  cli_deps += api_dep
  commands = ['serve'] + commands
endif

cli_sources = ['command.c', 'main.c']
command_list = '-DSK_COMMANDS(X)='
foreach name : commands
  cli_sources += name + '.c'
  command_list += ' X (@0@)'.format(name)
endforeach

programs += executable('surakarta-cli', cli_sources, c_args: command_list, dependencies: cli_deps, install: true)
