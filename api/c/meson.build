libsurakarta = shared_library(
  'surakarta',
  'surakarta.c',
  dependencies: notation_dep,
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'surakarta.map',
  link_depends: 'surakarta.map',
  version: '1.0.0',
  install: true,
)
libsurakarta_dep = declare_dependency(link_with: libsurakarta, include_directories: '.')

install_headers('surakarta.h')
# The library is given as flags, so that its users do not need GLib's development files.
import('pkgconfig').generate(
  name: 'surakarta',
  description: 'The rules of the board game Surakarta',
  libraries: ['-L${libdir}', '-lsurakarta'],
)

executable('alphabeta', '../examples/alphabeta.c', dependencies: libsurakarta_dep)
