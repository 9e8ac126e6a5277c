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
subdir('core/rules')
subdir('core/text')
subdir('core/engine')
subdir('core/play')
subdir('fuzz')
subdir('bench')
if have_api
  subdir('api')
endif
if have_window
  subdir('app/window')
endif
