web_resources = gnome.compile_resources(
  'web-resources',
  'web.gresource.xml',
  c_name: 'sk_web',
  source_dir: meson.project_source_root() / 'data/icons',
)
