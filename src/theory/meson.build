core_sources += files(
  'pac.c',
)
