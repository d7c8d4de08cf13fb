core_sources += files(
  'arena.c',
  'diagnostics.c',
  'i18n.c',
  'maths.c',
  'names.c',
  'number.c',
  'random.c',
  'source.c',
)
