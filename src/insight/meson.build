core_sources += files(
  'behaviour.c',
  'body-sentence.c',
  'chapter.c',
  'comparison.c',
  'mind-lines.c',
  'rules.c',
  'salience.c',
  'sentence.c',
  'story.c',
)

subdir('why')
subdir('lint')
