window_sources += files(
  'analysis-toolbar.c',
  'analysis-view.c',
  'chance-graph.c',
  'details-dialog.c',
  'engine-line-row.c',
  'explorer-view.c',
  'comment-editor.c',
  'review-labels.c',
  'review-view.c',
  'setup-view.c',
  'accuracy-row.c',
  'study-view.c',
)
