cli_deps = [ugi_dep, director_dep, rulebook_dep, api_json_dep, math_dep]
# Each command is a file that defines sk_command_NAME. They are in the order of --help.
commands = ['rules', 'moves', 'perft', 'replay', 'convert', 'review', 'standings', 'export', 'engine', 'match', 'rate', 'contest', 'bench']
if have_api
  cli_deps += client_dep
  commands = ['serve', 'connect'] + commands
endif

cli_sources = ['archive-option.c', 'command-line.c', 'game-log.c', 'main.c', 'match-command.c', 'match/runner.c', 'match/statistics.c', 'contest-runner.c', 'read-records.c', 'review/player-summary.c', 'terminal.c']
command_list = '-DSK_COMMANDS(X)='
foreach name : commands
  cli_sources += name + '.c'
  command_list += ' X (@0@)'.format(name)
endforeach

programs += executable('surakarta-cli', cli_sources, c_args: command_list, dependencies: cli_deps, install: true)
