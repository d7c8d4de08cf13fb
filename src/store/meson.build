core_sources += files(
  'companions.c',
  'draft.c',
  'pictures.c',
  'places.c',
)
