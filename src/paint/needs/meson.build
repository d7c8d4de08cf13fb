needs_sources = files(
  'contest.c',
  'panels.c',
  'zones.c',
)
