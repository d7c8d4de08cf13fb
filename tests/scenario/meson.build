core_tests += [
  'base/layers',
  'base/numbers',
  'cli/commands',
  'cli/files',
  'experiment/probes',
  'model/expressions',
  'scenario/completion',
  'scenario/declarations',
  'scenario/errors',
  'scenario/parts',
  'scenario/outline',
  'scenario/schema',
]
