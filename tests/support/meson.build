support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: text_dep),
  dependencies: text_dep,
)
