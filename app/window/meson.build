window_sources = files(
  'desktop-notification.c',
  'error-banner.c',
  'navigation.c',
  'translation.c',
  'window.c',
)
window_sources += gnome.compile_resources(
  'window-resources',
  'window.gresource.xml',
  c_name: 'sk_window',
  source_dir: meson.project_source_root() / 'data/icons',
)
window_deps = [ugi_dep, table_dep, rulebook_dep, adwaita_dep, gmodule_dep, math_dep, dependency('gsound')]

subdir('board')
subdir('dialogs')
subdir('files')
subdir('history')
subdir('learn')
subdir('model')
subdir('moves')
subdir('play')
subdir('storage')
subdir('study')
subdir('text')
subdir('widgets')
if have_api
  subdir('online')
endif

window_arguments = [
  '-DGETTEXT_PACKAGE="surakarta"',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
]
# Whole, because resources register themselves and nothing refers to them.
window_dep = declare_dependency(
  link_whole: static_library('window', window_sources, c_args: window_arguments, dependencies: window_deps),
  compile_args: window_arguments,
  dependencies: window_deps,
)

programs += executable('surakarta', 'main.c', dependencies: window_dep, install: true)
