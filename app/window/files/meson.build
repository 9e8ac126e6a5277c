window_sources += files(
  'encoding-dialog.c',
  'export-position.c',
  'file-chooser.c',
  'game-picker.c',
  'open-or-paste.c',
  'save-or-copy.c',
)
