core_tests += [
  'theory/amygdala',
  'theory/choquet',
  'theory/composite',
]
