window_sources += files(
  'beginner-help.c',
  'hints.c',
  'play-actions.c',
  'play-view.c',
  'player-card.c',
  'premove.c',
  'status-buttons.c',
  'status-text.c',
)
