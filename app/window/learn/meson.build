window_sources += files(
  'diagram-view.c',
  'drills-page.c',
  'exercise-view.c',
  'last-page.c',
  'learn-view.c',
  'lessons-page.c',
  'puzzles-page.c',
  'rules-page.c',
)
