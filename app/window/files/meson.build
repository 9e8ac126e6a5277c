window_sources += files('encoding-dialog.c', 'file-chooser.c', 'game-picker.c', 'open.c', 'picture-actions.c', 'save.c')
