app_sources = files(
  'announce.c',
  'choice.c',
  'compat.c',
  'fold.c',
  'high-contrast.c',
  'lost-names.c',
  'main.c',
  'prose.c',
  'story-view.c',
  'transport.c',
  'whom.c',
  'widgets.c',
  'wrap-layout.c',
)
subdir('amygdala')
subdir('body')
subdir('chart')
subdir('experiments')
subdir('form')
subdir('inspector')
subdir('mind')
subdir('motives')
subdir('plans')
subdir('room')
subdir('scene')
subdir('session')
subdir('source')
subdir('what-if')
subdir('why')
subdir('wills')
subdir('window')

temper_app = executable('temper',
  app_sources,
  ui_resources,
  c_args: [
    strict,
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
    '-DTEMPER_APP_ID="app.temper.Temper"',
    '-DTEMPER_FIRST_EXAMPLE="dog-world"',
  ],
  dependencies: [paint, adwaita],
  install: true,
)
