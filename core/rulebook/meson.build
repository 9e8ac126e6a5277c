rulebook_resources = gnome.compile_resources(
  'rulebook-resources',
  'rulebook.gresource.xml',
  c_name: 'sk_rulebook',
  source_dir: meson.project_source_root() / 'data',
)

rulebook_deps = [coach_dep]

rulebook_dep = declare_dependency(
  link_with: static_library(
    'rulebook',
    'diagram-text.c',
    'lesson.c',
    'rulebook.c',
    rulebook_resources,
    dependencies: rulebook_deps,
  ),
  dependencies: rulebook_deps,
)
