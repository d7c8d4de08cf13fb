# Debian's own Python, since one from pyenv or conda would lack pyatspi.
python = find_program('/usr/bin/python3', 'python3')

gui_environment = test_environment
gui_environment.set('TEMPER_APP', temper_app.full_path())

test('window', python,
  args: ['-B', files('test_window.py')],
  suite: 'gui',
  env: gui_environment,
  depends: [temper_app, temper_cli],
  timeout: 400,
  priority: 1,
)

test('files', python,
  args: ['-B', files('test_files.py')],
  suite: 'gui',
  env: gui_environment,
  depends: temper_app,
  timeout: 400,
)

test('inspector', python,
  args: ['-B', files('test_inspector.py')],
  suite: 'gui',
  env: gui_environment,
  depends: [temper_app, temper_cli],
  timeout: 400,
)

test('plans', python,
  args: ['-B', files('test_plans.py')],
  suite: 'gui',
  env: gui_environment,
  depends: temper_app,
  timeout: 400,
)

test('scene', python,
  args: ['-B', files('test_scene.py')],
  suite: 'gui',
  env: gui_environment,
  depends: [temper_app, temper_cli],
  timeout: 400,
)

test('source', python,
  args: ['-B', files('test_source.py')],
  suite: 'gui',
  env: gui_environment,
  depends: temper_app,
  timeout: 400,
)
