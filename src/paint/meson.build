paint_sources = files(
  'axis.c',
  'box.c',
  'data-table.c',
  'export.c',
  'layer.c',
  'page.c',
  'read-out.c',
  'text.c',
  'theme.c',
)

subdir('chart')
subdir('figures')
subdir('gauges')
subdir('plots')
subdir('report')
subdir('world')
