# The command line prints these too, so they are built with or without the server.
api_json_deps = [table_dep, coach_dep, rulebook_dep, json_dep, math_dep]

api_json_dep = declare_dependency(
  link_with: static_library(
    'json',
    'contest.c',
    'game.c',
    'object.c',
    'parse-game.c',
    'review.c',
    'rulebook.c',
    'standings.c',
    dependencies: api_json_deps,
  ),
  dependencies: api_json_deps,
)
