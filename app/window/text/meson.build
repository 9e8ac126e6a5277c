window_sources += files('clock-text.c', 'move-text.c', 'notification-text.c', 'wording.c')
