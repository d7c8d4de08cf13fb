core_tests += [
  'cli/behaviours',
  'cli/commands',
  'cli/files',
  'cli/sweeps',
  'cli/train',
]
