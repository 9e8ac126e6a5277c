datadir = get_option('datadir')
completions = datadir / 'bash-completion/completions'

install_man('man/surakarta-cli.6')
install_data('surakarta.bash', rename: 'surakarta-cli', install_dir: completions)
install_subdir('docs', install_dir: datadir / 'doc/surakarta', strip_directory: true)

if have_api
  configure_file(
    input: 'surakarta-server.service.in',
    output: '@BASENAME@',
    configuration: {'bindir': get_option('prefix') / get_option('bindir')},
    install_dir: 'lib/systemd/system',
  )
endif

if have_window
  schema = configure_file(
    input: application_id + '.gschema.xml.in',
    output: '@BASENAME@',
    configuration: {
      'TRANSLATIONS': '<choice value="' + '"/><choice value="'.join(linguas) + '"/>',
      'SERVER': get_option('server'),
    },
    install_dir: datadir / 'glib-2.0/schemas',
  )
  programs += custom_target(
    input: schema,
    output: 'gschemas.compiled',
    command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
    build_by_default: true,
  )

  install_man('man/surakarta.6')
  install_data('surakarta.bash', rename: 'surakarta', install_dir: completions)
  install_data('icons' / application_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
  install_data('icons' / application_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
  subdir('desktop')
  subdir('sounds')

  gnome.post_install(
    glib_compile_schemas: true,
    gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
    update_desktop_database: find_program('update-desktop-database', required: false).found(),
    update_mime_database: find_program('update-mime-database', required: false).found(),
  )
endif
