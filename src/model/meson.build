core_sources += files(
  'elements.c',
  'lexer.c',
  'model.c',
  'parser.c',
  'path.c',
  'readings.c',
  'scope.c',
  'settings.c',
)
