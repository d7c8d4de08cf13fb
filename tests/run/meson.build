core_tests += [
  'run/pinned',
  'run/seeking',
  'run/stops',
  'run/trace',
]
