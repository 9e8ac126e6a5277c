file_deps = [root_dep, gio_unix_dep]

file_dep = declare_dependency(
  link_with: static_library('file', 'durable.c', 'text.c', dependencies: file_deps),
  dependencies: file_deps,
)
