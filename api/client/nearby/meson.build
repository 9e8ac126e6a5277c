nearby_dep = declare_dependency(
  link_with: static_library('nearby', 'advertisement.c', 'advertiser.c', 'avahi.c', 'discovery.c', dependencies: client_dep),
  dependencies: client_dep,
)
