core_sources += files(
  'choquet.c',
  'composite.c',
  'pac.c',
)
