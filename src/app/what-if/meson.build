what_if_sources = files(
  'contrast.c',
  'script.c',
  'side-run.c',
  'what-if.c',
)
