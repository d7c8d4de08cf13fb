core_sources += files(
  'amygdala.c',
  'choquet.c',
  'composite.c',
  'fuzzy.c',
  'network.c',
  'pac.c',
)
