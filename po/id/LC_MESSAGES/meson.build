merged = custom_target(
  output: 'merged.po',
  input: files('../../id.po', '../../parts/text.po', '../../parts/engine.po', '../../parts/server.po', '../../parts/web.po', '../../parts/coach.po', '../../parts/ship.po'),
  command: ['msgcat', '--use-first', '-o', '@OUTPUT@', '@INPUT@'],
)
catalogues = custom_target(
  output: 'surakarta.mo',
  input: merged,
  command: ['msgfmt', '--check', '-o', '@OUTPUT@', '@INPUT@'],
  install: true,
  install_dir: get_option('localedir') / 'id/LC_MESSAGES',
)
