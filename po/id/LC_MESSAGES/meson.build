# Built in this folder so that gettext finds it without installation.
catalogues = custom_target(
  output: 'surakarta.mo',
  input: '../../id.po',
  command: ['msgfmt', '--check', '-o', '@OUTPUT@', '@INPUT@'],
  install: have_window,
  install_dir: get_option('localedir') / 'id/LC_MESSAGES',
)
