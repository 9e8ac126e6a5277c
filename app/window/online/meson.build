window_sources += files(
  'contest-banner.c',
  'empty-seat-panel.c',
  'example-bot.c',
  'hosting-button.c',
  'hosting.c',
  'invitation-text.c',
  'join-dialog.c',
  'nearby-list.c',
  'network-preferences.c',
  'qr-code.c',
  'remote-games.c',
  'saved-seats-file.c',
  'server-invitation.c',
)
window_deps += [nearby_dep, dependency('libqrencode')]
