app_sources += files(
  'cast-list.c',
  'palette.c',
  'scene-add.c',
  'scene-canvas.c',
  'scene-commands.c',
  'scene-drag.c',
  'scene-interventions.c',
  'scene-nudge.c',
  'world-view.c',
)
