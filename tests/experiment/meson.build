core_tests += [
  'experiment/designs',
  'experiment/offers',
  'experiment/probes',
  'experiment/sensitivity',
  'experiment/threads',
  'experiment/training',
  'experiment/tuner',
]
