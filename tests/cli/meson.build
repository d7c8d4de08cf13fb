core_tests += [
  'cli/commands',
  'cli/files',
  'cli/sweeps',
  'cli/train',
]
