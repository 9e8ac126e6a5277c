# For developers; none is installed. Without contraction, every processor trains the same weights.
tools_dep = declare_dependency(
  link_with: static_library('tools', 'options.c', 'selfplay.c', dependencies: coach_dep),
  dependencies: coach_dep,
)

trainer = executable(
  'surakarta-train',
  'train.c',
  'training-model.c',
  c_args: cc.get_supported_arguments('-fno-math-errno', '-fno-trapping-math', '-ffp-contract=off', '-funroll-loops'),
  dependencies: tools_dep,
)

calibrator = executable('surakarta-calibrate', 'calibrate-levels.c', dependencies: tools_dep)
miner = executable('surakarta-mine', 'mine-puzzles.c', dependencies: [tools_dep, ratings_dep])
