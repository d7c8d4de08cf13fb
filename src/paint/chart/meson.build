paint_sources += files(
  'axes.c',
  'cache.c',
  'chart.c',
  'drawing.c',
  'labels.c',
  'layout.c',
  'lines.c',
  'quantities.c',
  'ribbons.c',
  'words.c',
)
