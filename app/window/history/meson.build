window_sources += files('history-list.c', 'history-row.c', 'history-tabs.c', 'progress-page.c', 'trend-chart.c')
