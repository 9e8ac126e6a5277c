# Benchmarks are run by hand; each file says how.
executable('bench-archive', 'archive.c', dependencies: [table_dep, support_dep])
executable('bench-match', 'match.c', dependencies: ratings_dep)
review_bench = executable('bench-review', 'review.c', dependencies: coach_dep)
if not get_option('debug')
  test('review-figures', review_bench, args: ['--games=2'], suite: 'coach', timeout: 300)
endif
executable('bench-library', 'library.c', dependencies: libsurakarta_dep)
if have_api
  executable(
    'bench-api',
    'api.c',
    c_args: '-DDISK_MODULE="@0@"'.format(disk.full_path()),
    dependencies: [root_dep, gio_dep, json_dep, microhttpd_dep],
  )
endif
if have_window
  subdir('window')
endif
