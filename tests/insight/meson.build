core_tests += [
  'insight/comparison',
  'insight/lint',
  'insight/story',
]
