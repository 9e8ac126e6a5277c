# Benchmarks are run by hand; each file says how.
executable('bench-archive', 'archive.c', dependencies: [play_dep, support_dep])
if have_api
  executable('bench-api', 'api.c', include_directories: root_include, dependencies: [gio_dep, json_dep, microhttpd_dep])
endif
if have_window
  subdir('window')
endif
