# Debian's own Python, since one from pyenv or conda would lack pyatspi.
python = find_program('/usr/bin/python3', 'python3')

gui_environment = test_environment
gui_environment.set('TEMPER_APP', temper_app.full_path())

true_bounds = shared_module('true-bounds', 'true-bounds.c', dependencies: [adwaita, libm])
if dependency('gtk4').version().version_compare('>= 4.10')
  gui_environment.set('TEMPER_PRELOAD', true_bounds.full_path())
endif

cut_text = shared_module('cut-text', 'cut-text.c', dependencies: adwaita)
gui_environment.set('TEMPER_CUT_TEXT_MODULE', cut_text.full_path())

gui_tests = [
  'amygdala',
  'body',
  'expectations',
  'experiments',
  'files',
  'fit',
  'inspector',
  'keyboard',
  'mind',
  'names',
  'plans',
  'report',
  'scene',
  'source',
  'speech',
  'text',
  'translated',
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
    depends: [true_bounds, cut_text, temper_app, temper_cli, catalogues],
    timeout: is_sanitized ? 1200 : 600,
    priority: 1,
  )
endforeach
