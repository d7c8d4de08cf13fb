core_sources += files(
  'probes.c',
)
