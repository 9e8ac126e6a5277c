window_sources += files(
  'beginner-help.c',
  'game-actions.c',
  'hints.c',
  'play-view.c',
  'player-card.c',
  'premove.c',
  'sounds.c',
  'status-panel.c',
  'status-text.c',
)
