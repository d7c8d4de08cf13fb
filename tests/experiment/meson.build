core_tests += [
  'experiment/designs',
  'experiment/probes',
  'experiment/sensitivity',
  'experiment/threads',
  'experiment/tuner',
  'experiment/training',
]
