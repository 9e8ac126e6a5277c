window_sources += files(
  'history-row.c',
  'history-tabs.c',
  'history-list.c',
  'progress-page.c',
  'trend-chart.c',
)
