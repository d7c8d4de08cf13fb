core_sources += files(
  'csv.c',
  'playhead.c',
  'trace.c',
)
