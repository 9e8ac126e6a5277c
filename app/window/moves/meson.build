window_sources += files(
  'move-field.c',
  'move-list-layout.c',
  'move-list-row.c',
  'move-list.c',
  'step-buttons.c',
)
