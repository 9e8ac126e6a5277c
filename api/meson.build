subdir('c')
subdir('json')
if not have_api
  subdir_done()
endif

api_resources = gnome.compile_resources('api-resources', 'api.gresource.xml', c_name: 'sk_api')
subdir('web')

subdir('server')
subdir('client')
subdir('client/nearby')
