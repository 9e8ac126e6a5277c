if have_window
  schema = application_id + '.gschema.xml'
  install_data(schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')
  programs += gnome.compile_schemas(build_by_default: true, depend_files: schema)
  gnome.post_install(glib_compile_schemas: true)

  subdir('sounds')
endif
