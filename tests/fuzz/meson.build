test('replay', executable('fuzz-replay', 'test-replay.c', 'targets.c', dependencies: support),
  suite: 'fuzz',
  env: test_environment,
  protocol: 'tap',
  timeout: test_timeout,
)

# Only clang can link this, and build-aux/fuzz asks for it by name.
executable('fuzzer', 'fuzzer.c', 'mutate.c', 'targets.c',
  dependencies: support,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
