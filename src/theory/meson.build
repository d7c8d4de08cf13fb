core_sources += files(
  'amygdala.c',
  'choquet.c',
  'composite.c',
  'fuzzy.c',
  'mage-grades.c',
  'mage.c',
  'mood.c',
  'murray.c',
  'network.c',
)
