subdir('figures')
subdir('plots')

paint_sources = files(
  'actors.c',
  'axis.c',
  'chart-axes.c',
  'chart-labels.c',
  'chart-layout.c',
  'chart-lines.c',
  'chart-ribbons.c',
  'chart.c',
  'daylight.c',
  'export.c',
  'floors.c',
  'gauge.c',
  'ghost.c',
  'ground.c',
  'handles.c',
  'page.c',
  'picture.c',
  'places.c',
  'scene.c',
  'stance.c',
  'text.c',
  'theme.c',
  'voices.c',
)
