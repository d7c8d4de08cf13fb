foreach name : ['mistakes', 'runs', 'threads', 'worlds']
  program = executable('api-' + name, 'test-' + name + '.c', dependencies: [api, gio, libm, threads])
  test(name, program,
    suite: 'api',
    env: test_environment,
    protocol: 'tap',
    depends: temper_cli,
    timeout: test_timeout,
  )
endforeach

# Built here as well so that they meet our warnings and the linter.
foreach name : ['watch', 'yard']
  executable('example-' + name, '../../docs/embedding' / name + '.c',
    c_args: strict,
    dependencies: [api, libm],
  )
endforeach

library_environment = test_environment
library_environment.set('TEMPER_LIBRARY', libtemper.full_path())
library_environment.set('PYTHONPATH', meson.current_source_dir())
library_environment.prepend('LD_LIBRARY_PATH', meson.project_build_root() / 'src/api')
library_environment.prepend('PKG_CONFIG_PATH', meson.project_build_root() / 'meson-uninstalled')

# A sanitized library can be loaded only by a sanitized program.
if not is_sanitized
  test('library', find_program('python3'),
    args: ['-B', files('test_library.py')],
    suite: 'api',
    env: library_environment,
    depends: [libtemper, temper_cli],
    timeout: test_timeout,
  )
endif
