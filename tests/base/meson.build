core_tests += [
  'base/layers',
  'base/numbers',
]
