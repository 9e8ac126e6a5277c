import_deps = [table_dep]

import_dep = declare_dependency(
  link_with: static_library(
    'import',
    'collection.c',
    'intake.c',
    'likeness.c',
    dependencies: import_deps,
  ),
  dependencies: import_deps,
)
