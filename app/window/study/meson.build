window_sources += files(
  'comment-editor.c',
  'details-dialog.c',
  'edit-actions.c',
  'engine-line-row.c',
  'engine-panel.c',
  'explorer-view.c',
  'lead-graph.c',
  'review-card.c',
  'review-summary.c',
  'setup-panel.c',
  'study-view.c',
)
