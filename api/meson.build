api_resources = gnome.compile_resources('api-resources', 'api.gresource.xml', c_name: 'sk_api')
subdir('web')

api_deps = [play_dep, json_dep, microhttpd_dep]

api_dep = declare_dependency(
  link_with: static_library(
    'api',
    'access.c',
    'analysis.c',
    'connection.c',
    'documents.c',
    'fields.c',
    'games.c',
    'history.c',
    'listener.c',
    'network.c',
    'request.c',
    'routes.c',
    'seats.c',
    'server.c',
    'values.c',
    'watch.c',
    api_resources,
    web_resources,
    dependencies: api_deps,
  ),
  dependencies: api_deps,
)
