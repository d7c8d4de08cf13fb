core_tests += [
  'theory/choquet',
  'theory/composite',
]
