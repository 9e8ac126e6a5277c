window_sources += files('settings-sync.c', 'file-writer.c')
