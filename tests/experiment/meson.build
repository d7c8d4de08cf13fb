core_tests += [
  'experiment/probes',
  'experiment/training',
]
