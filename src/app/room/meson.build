app_sources += files(
  'notes-pane.c',
  'presentation.c',
  'tour.c',
)
