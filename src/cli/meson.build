temper_cli = executable('temper-cli',
  files('check.c', 'main.c', 'output.c', 'run.c', 'test.c'),
  c_args: strict,
  dependencies: paint,
  install: true,
)
