app_sources += files(
  'plan-actions.c',
  'plan-diagram.c',
  'plan-drag.c',
  'plan-menu.c',
  'plan-strip.c',
  'plan-view.c',
)
