paint_sources += files(
  'export.c',
  'findings.c',
  'frame.c',
  'layout.c',
  'pens.c',
  'plot.c',
  'pools.c',
  'read-outs.c',
  'table.c',
)
