web_resources = custom_target(
  output: ['web-resources.c', 'web-resources.h'],
  depfile: 'web-resources.d',
  command: [
    find_program('bundle.py'),
    find_program('esbuild'),
    find_program('glib-compile-resources'),
    executable('constants', 'constants.c', dependencies: [api_json_dep, director_dep]),
    '@OUTDIR@',
  ],
)
