core_tests += [
  'insight/comparison',
  'insight/lint',
  'insight/story',
  'insight/why',
  'insight/why-not',
  'insight/chains',
]
