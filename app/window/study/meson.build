window_sources += files(
  'accuracy-row.c',
  'analysis-toolbar.c',
  'analysis-view.c',
  'lead-graph.c',
  'comment-editor.c',
  'details-dialog.c',
  'engine-line-row.c',
  'explorer-view.c',
  'review-labels.c',
  'review-view.c',
  'setup-view.c',
  'study-view.c',
)
