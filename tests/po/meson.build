test('languages', find_program('/usr/bin/python3', 'python3'),
  args: ['-B', files('test_languages.py')],
  suite: 'po',
  env: test_environment,
  depends: [temper_cli, catalogues],
  timeout: test_timeout,
)
