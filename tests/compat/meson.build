core_tests += 'compat/format'

# Built here as well so that they run against a sanitized library, and so that the linter can
# find their header.
foreach name, arguments : {
  'watch': [files('format-1/dog-world.xml'), 'Max.fear'],
  'yard': files('api-1/yard.xml'),
}
  program = executable('api-1-' + name, 'api-1' / name + '.c',
    include_directories: 'api-1',
    link_with: libtemper,
    dependencies: libm,
  )
  if is_sanitized
    test('api-1-' + name, program, args: arguments, suite: 'compat', env: test_environment)
  endif
endforeach

if not is_sanitized
  test('built-in', find_program('python3'),
    args: ['-B', files('test_library.py')],
    suite: 'compat',
    env: test_environment,
  )
  test('api-1', find_program('python3'),
    args: ['-B', files('test_api.py')],
    suite: 'compat',
    env: library_environment,
    depends: libtemper,
    timeout: test_timeout,
  )
endif
