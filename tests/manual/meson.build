# Pages compile programs against the library, which a sanitized one would not link with. The
# commands themselves have their own tests, which do run under the sanitizers.
if not is_sanitized
  manual_environment = test_environment
  manual_environment.set('TEMPER_BUILD_ROOT', meson.project_build_root())

  # Debian's own Python, since one from pyenv or conda would lack markdown-it.
  test('manual', find_program('/usr/bin/python3', 'python3'),
    args: ['-B', files('test_manual.py')],
    suite: 'manual',
    env: manual_environment,
    protocol: 'tap',
    depends: [temper_cli, libtemper, write_scenario],
    timeout: 300,
  )
endif
