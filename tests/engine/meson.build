core_tests += [
  'engine/actions',
  'engine/appraisal',
  'engine/dog-world',
  'engine/gauges',
  'engine/goals',
  'engine/plans',
  'engine/runs',
  'engine/senses',
  'engine/tick',
  'engine/walking',
]
