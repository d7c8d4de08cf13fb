# The sanitizers have nothing to find in copied files.
if not is_sanitized and meson.can_run_host_binaries()
  test('install', find_program('python3'),
    args: ['-B', files('test_install.py')],
    suite: 'install',
    env: {
      'LC_ALL': 'C.UTF-8',
      'LANGUAGE': '',
      'TEMPER_BUILD_ROOT': meson.project_build_root(),
      'TEMPER_SOURCE_ROOT': meson.project_source_root(),
      'TEMPER_BINDIR': get_option('prefix') / get_option('bindir'),
      'TEMPER_DATADIR': get_option('prefix') / get_option('datadir'),
      'TEMPER_MANDIR': get_option('prefix') / get_option('mandir'),
      'TEMPER_PROGRAMS': ' '.join(programs.keys()),
    },
    depends: [installed, temper_cli, programs.get('temper', [])],
    timeout: test_timeout,
  )
endif
