subdir('c')
subdir('json')
if not have_api
  subdir_done()
endif

api_resources = gnome.compile_resources('api-resources', 'api.gresource.xml', c_name: 'sk_api')
subdir('web')

api_deps = [values_dep, director_dep, rulebook_dep, microhttpd_dep, qrencode_dep]

api_dep = declare_dependency(
  link_with: static_library(
    'api',
    'contests/contests.c',
    'contests/entries.c',
    'contests/gallery.c',
    'contests/next.c',
    'contests/organiser.c',
    'contests/record.c',
    'contests/views.c',
    'http/access.c',
    'http/address.c',
    'http/connection.c',
    'http/fields.c',
    'http/listener.c',
    'http/reply-queue.c',
    'http/request.c',
    'http/site.c',
    'http/stream.c',
    'routes/analysis.c',
    'routes/documents.c',
    'routes/door.c',
    'routes/events.c',
    'routes/games.c',
    'routes/history.c',
    'routes/review.c',
    'routes/routes.c',
    'routes/seats.c',
    'routes/wait.c',
    'server.c',
    api_resources,
    web_resources,
    dependencies: api_deps,
  ),
  dependencies: api_deps,
)

subdir('client')
subdir('nearby')
