window_sources += files('settings-keeper.c', 'store.c')
