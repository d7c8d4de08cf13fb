core_sources += files(
  'salience.c',
  'sentence.c',
  'story.c',
)
