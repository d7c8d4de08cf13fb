core_tests += [
  'cli/commands',
  'cli/files',
  'cli/train',
]
