programs += custom_target(
  output: ['step.wav', 'capture.wav', 'end.wav'],
  command: [find_program('synthesise.py'), '@OUTDIR@'],
  install: true,
  install_dir: get_option('datadir') / 'surakarta/sounds',
)
