core_tests += [
  'base/layers',
  'base/numbers',
  'cli/commands',
  'cli/files',
  'experiment/probes',
  'model/expressions',
  'scenario/declarations',
  'scenario/errors',
  'scenario/parts',
  'scenario/outline',
]
