app_sources += files(
  'asker.c',
  'link-row.c',
  'questions.c',
  'room.c',
  'why-view.c',
)
