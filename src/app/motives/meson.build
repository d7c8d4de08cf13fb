app_sources += files(
  'contests.c',
  'page.c',
  'profile.c',
  'signed-scale.c',
  'sum.c',
  'traits.c',
)
