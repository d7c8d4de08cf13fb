what_if_core = files(
  'contrast.c',
  'script.c',
  'side-run.c',
  'what-if.c',
)

app_sources += what_if_core + files(
  'compare-view.c',
  'compare-world.c',
  'difference-list.c',
  'ghost-note.c',
  'parting.c',
  'pin-bar.c',
  'stage.c',
  'time-line.c',
  'when-bar.c',
)
