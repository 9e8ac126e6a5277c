support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: record_dep),
  dependencies: record_dep,
)

# Apart, since it replaces the monotonic clock.
tables_dep = declare_dependency(
  link_with: static_library('tables', 'tables.c', dependencies: [table_dep, support_dep]),
  dependencies: [table_dep, support_dep],
)

disk = shared_module('disk', 'disk.c', override_options: ['b_sanitize=none'])
