game_deps = [engine_dep, record_dep]

game_dep = declare_dependency(
  link_with: static_library(
    'game',
    'bot-remarks.c',
    'clock.c',
    'error.c',
    'game-state.c',
    'player-names.c',
    'quota.c',
    'seat.c',
    'unrated.c',
    dependencies: game_deps,
  ),
  dependencies: game_deps,
)
