test_environment = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
# test (name, program, kwargs: glib_test) runs a program made with GLib's test framework.
glib_test = {'env': test_environment, 'protocol': 'tap', 'args': ['--tap'], 'timeout': 180}

subdir('support')
foreach folder : ['core/rules', 'core/text', 'core/engine', 'core/play', 'fuzz', 'data', 'bench']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
if have_api and fs.exists('api/meson.build')
  subdir('api')
endif
if have_window and fs.exists('app/window/meson.build')
  subdir('app/window')
  subdir('bench/window')
endif
