core_tests += [
  'run/pinned',
  'run/stops',
  'run/trace',
]
