app_sources += files(
  'hints.c',
  'mind-tab.c',
  'mind-view.c',
  'pause-menu.c',
)
