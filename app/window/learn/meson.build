window_sources += files(
  'diagram-view.c',
  'exercise-view.c',
  'learn-view.c',
  'lessons-page.c',
  'place.c',
  'rules-page.c',
)
window_sources += gnome.compile_resources('learn-resources', 'learn.gresource.xml', c_name: 'sk_learn')
