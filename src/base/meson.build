core_sources += files(
  'arena.c',
  'diagnostics.c',
  'i18n.c',
  'maths.c',
  'names.c',
  'number.c',
  'paragraphs.c',
  'random.c',
  'shipped-text.c',
  'source.c',
)
