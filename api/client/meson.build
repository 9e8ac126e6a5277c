# libsoup is opened at the first request, so that a program that makes none does not load it.
client_deps = [api_dep, gmodule_dep, soup_dep.partial_dependency(compile_args: true, includes: true)]

client_dep = declare_dependency(
  link_with: static_library(
    'client',
    'client.c',
    'error.c',
    'game-sync.c',
    'link-preview.c',
    'link.c',
    'parse-reply.c',
    'request.c',
    'retrying-request.c',
    'saved-seat.c',
    dependencies: client_deps,
  ),
  dependencies: [api_dep, gmodule_dep],
)
