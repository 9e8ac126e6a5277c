test_environment = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  # None, since GIO leaks a module that is newer than the system's cache of them.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'G_SLICE': 'always-malloc',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
# test (name, program, kwargs: glib_test) runs a program made with GLib's test framework.
glib_test = {'env': test_environment, 'protocol': 'tap', 'args': ['--tap'], 'timeout': 180}

subdir('support')
subdir('core')
subdir('fuzz')
subdir('bench')
subdir('api')
subdir('app/cli')
if have_window
  subdir('app/window')
endif
