window_sources += files(
  'contest-banner.c',
  'example-bot.c',
  'hosting-button.c',
  'hosting.c',
  'join-dialog.c',
  'nearby-list.c',
  'network-preferences.c',
  'qr-code.c',
  'remote-games.c',
  'saved-seats-file.c',
  'empty-seat-panel.c',
)
window_deps += [nearby_dep, dependency('libqrencode')]
