window_sources += files('encoding-dialog.c', 'file-chooser.c', 'game-picker.c', 'opening.c', 'pictures.c', 'saving.c')
