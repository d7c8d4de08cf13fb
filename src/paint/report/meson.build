paint_sources += files(
  'contents.c',
  'drawing.c',
  'layout.c',
  'rows.c',
  'sections.c',
)
