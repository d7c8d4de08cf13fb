app_sources += files(
  'wills-page.c',
  'wills-views.c',
)
