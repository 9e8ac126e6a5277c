nearby_dep = declare_dependency(
  link_with: static_library('nearby', 'advertiser.c', 'avahi.c', 'finder.c', 'notice.c', dependencies: client_dep),
  dependencies: client_dep,
)
