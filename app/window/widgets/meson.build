window_sources += files(
  'action-helpers.c',
  'board-layout.c',
  'card.c',
  'click-guard.c',
  'coach-marks.c',
  'lazy-pages.c',
  'link-detection.c',
  'menus.c',
  'message-dialogs.c',
  'screen-reader.c',
  'settings-row.c',
  'toasts.c',
)
