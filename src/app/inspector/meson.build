# A test in tests/app links these without a window.
tuning_core = files('tuning-here.c', 'tuning.c')

app_sources += tuning_core + files(
  'gauge-bar.c',
  'gauge-panel.c',
  'inspector-kind.c',
  'inspector-offer.c',
  'inspector-pages.c',
  'inspector-tabs.c',
  'inspector.c',
  'knob-row.c',
  'mood-page.c',
  'setting-row.c',
  'slider.c',
)
