core_tests += [
  'cli/behaviours',
  'cli/commands',
  'cli/explain',
  'cli/files',
  'cli/sweeps',
  'cli/train',
]
