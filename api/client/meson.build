client_dep = declare_dependency(
  link_with: static_library(
    'client',
    'client.c',
    'error.c',
    'game-sync.c',
    'link-preview.c',
    'link.c',
    'parse-reply.c',
    'retrying-request.c',
    'saved-seat.c',
    'soup-transport.c',
    dependencies: [api_dep, soup_dep],
  ),
  dependencies: api_dep,
)
