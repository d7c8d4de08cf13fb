core_sources += files(
  'elements.c',
  'expr.c',
  'lexer.c',
  'model.c',
  'parser.c',
  'path.c',
  'physiology.c',
  'readings.c',
  'repertoire.c',
  'scope.c',
  'settings.c',
  'terms.c',
)
