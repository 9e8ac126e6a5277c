window_sources += files('move-text.c', 'wording.c')
