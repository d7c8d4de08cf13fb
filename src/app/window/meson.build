app_sources += files(
  'crowding.c',
  'example-card.c',
  'keyboard.c',
  'start-page.c',
  'window-actions.c',
  'window-files.c',
  'window-notices.c',
  'window-recovery.c',
  'window-report.c',
  'window.c',
)
