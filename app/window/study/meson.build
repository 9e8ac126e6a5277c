window_sources += files(
  'analysis-tools.c',
  'analysis-view.c',
  'chance-graph.c',
  'details-dialog.c',
  'engine-line.c',
  'explorer-view.c',
  'note-editor.c',
  'review-labels.c',
  'review-view.c',
  'setup-view.c',
  'side-summary.c',
  'study-view.c',
)
