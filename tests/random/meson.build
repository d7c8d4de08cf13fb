test('properties',
  executable('random-properties', 'test-properties.c', 'generator.c', dependencies: support),
  suite: 'random',
  env: test_environment,
  protocol: 'tap',
  timeout: test_timeout,
)
write_scenario = executable('write-scenario', 'write-scenario.c', 'generator.c', dependencies: support)
