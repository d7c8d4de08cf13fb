core_tests += [
  'cli/behaviours',
  'cli/commands',
  'cli/explain',
  'cli/emotionml',
  'cli/files',
  'cli/marking',
  'cli/report',
  'cli/sweeps',
  'cli/train',
]
