core_tests += [
  'scenario/completion',
  'scenario/declarations',
  'scenario/differences',
  'scenario/edit',
  'scenario/errors',
  'scenario/memory',
  'scenario/outline',
  'scenario/parts',
  'scenario/repertoire',
  'scenario/schema',
  'scenario/spellings',
]
