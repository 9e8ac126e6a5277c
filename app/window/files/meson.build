window_sources += files('encoding-dialog.c', 'file-chooser.c', 'game-picker.c', 'open-or-paste.c', 'export-position.c', 'save-or-copy.c')
