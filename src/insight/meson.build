core_sources += files(
  'body-sentence.c',
  'behaviour.c',
  'salience.c',
  'sentence.c',
  'story.c',
)
