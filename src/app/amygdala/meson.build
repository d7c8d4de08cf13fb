app_sources += files(
  'details.c',
  'levels.c',
  'rule-grid.c',
  'surface-pair.c',
  'trainer.c',
  'view.c',
)
