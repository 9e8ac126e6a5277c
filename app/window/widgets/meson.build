window_sources += files(
  'action-helpers.c',
  'board-layout.c',
  'click-guard.c',
  'coach-marks.c',
  'lazy-pages.c',
  'message-dialogs.c',
  'move-field.c',
  'move-list.c',
  'move-list-row.c',
  'move-list-layout.c',
  'screen-reader.c',
)
