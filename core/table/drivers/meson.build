driver_deps = [game_dep]

driver_dep = declare_dependency(
  link_with: static_library(
    'driver',
    'computer-driver.c',
    'driver.c',
    dependencies: driver_deps,
  ),
  dependencies: driver_deps,
)
