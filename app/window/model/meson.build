window_sources += files(
  'data-paths.c',
  'game-session.c',
  'local-programs.c',
  'move-cursor.c',
  'new-game-choices.c',
  'next-step-button.c',
  'own-puzzles-file.c',
  'progress-model.c',
  'record-editor.c',
  'settings.c',
  'study-state.c',
  'study-variations.c',
)
