app_sources += files(
  'chart-view.c',
  'series-picker.c',
  'series.c',
  'table-window.c',
)
