core_tests += [
  'model/expressions',
]
