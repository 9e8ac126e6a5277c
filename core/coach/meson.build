coach_resources = gnome.compile_resources(
  'coach-resources',
  'coach.gresource.xml',
  c_name: 'sk_coach',
  source_dir: meson.project_source_root() / 'data',
)

coach_deps = [engine_dep, record_dep]

coach_dep = declare_dependency(
  link_with: static_library(
    'coach',
    'engine-lines.c',
    'grade-names.c',
    'hint.c',
    'key-moments.c',
    'move-reasons.c',
    'prover.c',
    'puzzles/own-puzzles.c',
    'puzzles/puzzles.c',
    'reason-sentences.c',
    'review-comments.c',
    'review-storage.c',
    'review-story.c',
    'review.c',
    'sentence-builder.c',
    'threats-and-giveaways.c',
    'turning-move.c',
    coach_resources,
    dependencies: coach_deps,
  ),
  dependencies: coach_deps,
)
