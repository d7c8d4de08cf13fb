app_sources += files(
  'constants.c',
  'need-view.c',
  'needs-profile.c',
  'page.c',
)
