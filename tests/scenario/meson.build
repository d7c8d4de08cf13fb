core_tests += [
  'scenario/completion',
  'scenario/declarations',
  'scenario/differences',
  'scenario/edit',
  'scenario/errors',
  'scenario/outline',
  'scenario/parts',
  'scenario/repertoire',
  'scenario/schema',
  'scenario/spellings',
]
