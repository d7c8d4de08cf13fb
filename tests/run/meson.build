core_tests += [
  'run/pinned',
  'run/trace',
]
