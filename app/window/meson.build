window_sources = files(
  'announce.c',
  'application.c',
  'board-layout.c',
  'board/board-view.c',
  'board/geometry.c',
  'board/input.c',
  'board/layers.c',
  'board/marks.c',
  'board/motion.c',
  'board/paint-board.c',
  'board/paint-piece.c',
  'board/paint.c',
  'board/piece-row.c',
  'board/points.c',
  'choices.c',
  'dialogs.c',
  'file-chooser.c',
  'game-picker.c',
  'history/history-row.c',
  'history/history-view.c',
  'history/level-records.c',
  'keys.c',
  'new-game-dialog.c',
  'paths.c',
  'play/move-list.c',
  'play/play-actions.c',
  'play/play-view.c',
  'play/player-card.c',
  'play/status.c',
  'preferences.c',
  'record-index.c',
  'records.c',
  'session.c',
  'settings.c',
  'shell.c',
  'shortcuts.c',
  'sounds.c',
  'window.c',
  'wording.c',
)
window_sources += gnome.compile_resources(
  'window-resources',
  'window.gresource.xml',
  c_name: 'sk_window',
  source_dir: meson.project_source_root() / 'data/icons',
)
window_deps = [play_dep, engine_dep, text_dep, adwaita_dep, math_dep, dependency('gsound')]

subdir('coach')
subdir('learn')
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
