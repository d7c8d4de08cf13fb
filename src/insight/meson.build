core_sources += files(
  'behaviour.c',
  'salience.c',
  'sentence.c',
  'story.c',
)
