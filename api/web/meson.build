# The pages differ only in their script and style sheets.
pages = []
foreach page, own_sheets : {
  'contest': ['common/panels', 'contest/contest', 'contest/projector'],
  'dashboard': ['common/panels', 'dashboard/dashboard'],
  'play': ['play/play', 'play/review'],
}
  links = []
  foreach sheet : ['common/page', 'common/dialogs'] + own_sheets
    links += '<link rel="stylesheet" href="/assets/@0@.css">'.format(sheet)
  endforeach
  pages += configure_file(
    input: 'page.html',
    output: page + '.html',
    configuration: {'PAGE': page, 'SHEETS': '\n  '.join(links)},
  )
endforeach

web_resources = gnome.compile_resources(
  'web-resources',
  'web.gresource.xml',
  c_name: 'sk_web',
  dependencies: pages,
  source_dir: meson.project_source_root() / 'data/icons',
)
