paint_sources += files(
  'bars.c',
  'composite.c',
  'contest.c',
  'surface.c',
  'zones.c',
)
