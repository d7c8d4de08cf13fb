core_sources += files(
  'channels.c',
  'csv.c',
  'journal.c',
  'playhead.c',
  'stops.c',
  'trace-resume.c',
  'trace.c',
)
