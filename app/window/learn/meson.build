window_sources += files(
  'diagram-view.c',
  'exercise-view.c',
  'last-visited.c',
  'learn-view.c',
  'lessons-page.c',
  'own-exercise.c',
  'puzzles-page.c',
  'rules-page.c',
)
