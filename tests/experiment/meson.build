core_tests += [
  'experiment/probes',
]
