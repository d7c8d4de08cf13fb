# Debian's own Python, since one from pyenv or conda would lack pyatspi.
python = find_program('/usr/bin/python3', 'python3')

gui_environment = test_environment
gui_environment.set('TEMPER_APP', temper_app.full_path())

true_bounds = shared_module('true-bounds', 'true-bounds.c', dependencies: [adwaita, libm])
if dependency('gtk4').version().version_compare('>= 4.10')
  gui_environment.set('TEMPER_PRELOAD', true_bounds.full_path())
endif

gui_tests = [
  'amygdala',
  'body',
  'expectations',
  'experiments',
  'files',
  'inspector',
  'translated',
  'keyboard',
  'mind',
  'names',
  'plans',
  'report',
  'scene',
  'source',
  'text',
  'tutorial',
  'what_if',
  'why',
  'wills',
  'window',
]

foreach name : gui_tests
  test(name, python,
    args: ['-B', files('test_' + name + '.py')],
    suite: 'gui',
    env: gui_environment,
    depends: [true_bounds, temper_app, temper_cli, catalogues],
    timeout: is_sanitized ? 1200 : 600,
    priority: 1,
  )
endforeach
