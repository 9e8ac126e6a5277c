window_sources += files(
  'clock-row.c',
  'end-game-dialog.c',
  'help-dialogs.c',
  'new-game-dialog.c',
  'preferences.c',
  'program-chooser.c',
  'program-failure.c',
  'shortcuts-help.c',
)
