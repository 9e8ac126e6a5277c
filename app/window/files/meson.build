window_sources += files('encoding-dialog.c', 'file-chooser.c', 'game-picker.c', 'open.c', 'position-actions.c', 'save.c')
