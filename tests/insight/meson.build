core_tests += [
  'insight/lint',
  'insight/story',
]
