core_sources += files(
  'conditions.c',
  'goals.c',
  'lint.c',
  'names.c',
  'runs.c',
  'spans.c',
  'thresholds.c',
)
