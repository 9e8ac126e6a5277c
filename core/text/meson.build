text_resources = gnome.compile_resources(
  'catalogue-resources',
  'catalogue.gresource.xml',
  c_name: 'sk_catalogue',
  source_dir: [meson.project_build_root() / 'po', meson.project_source_root() / 'data'],
  dependencies: catalogues,
)

text_dep = declare_dependency(
  link_with: static_library(
    'text',
    'catalogue.c',
    'codes.c',
    'date.c',
    'diagram-text.c',
    'language.c',
    'lesson.c',
    'notation.c',
    'record.c',
    'record-decode.c',
    'record-ending.c',
    'record-file.c',
    'record-reader.c',
    'record-reading.c',
    'record-tags.c',
    'record-tokens.c',
    'rulebook.c',
    'sentences.c',
    text_resources,
    dependencies: [rules_dep, gio_dep],
  ),
  dependencies: [rules_dep, gio_dep, gio_unix_dep],
)
