core_sources += files(
  'probes.c',
  'training.c',
)
