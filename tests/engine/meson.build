core_tests += [
  'engine/actions',
  'engine/appraisal',
  'engine/dog-world',
  'engine/gauges',
  'engine/goals',
  'engine/handling',
  'engine/places',
  'engine/plans',
  'engine/runs',
  'engine/senses',
  'engine/tick',
  'engine/walking',
]
