import_deps = [archive_dep]

import_dep = declare_dependency(
  link_with: static_library(
    'import',
    'collection.c',
    'fingerprint.c',
    'import.c',
    dependencies: import_deps,
  ),
  dependencies: import_deps,
)
