core_tests += [
  'insight/story',
]
