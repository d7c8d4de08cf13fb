core_tests += [
  'cli/behaviours',
  'cli/commands',
  'cli/explain',
  'cli/emotionml',
  'cli/files',
  'cli/marking',
  'cli/processors',
  'cli/report',
  'cli/sweeps',
  'cli/text',
  'cli/train',
]
