test_environment = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'TEMPER_CLI': temper_cli.full_path(),
  'TEMPER_SOURCE_ROOT': meson.project_source_root(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
})

# A suppression can name a function inside GLib only if whole stacks are kept, which is slow.
store_environment = test_environment
store_environment.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')

support = declare_dependency(
  link_with: static_library('support', 'support/support.c', dependencies: core),
  include_directories: include_directories('.'),
  dependencies: core,
)

# Each folder adds its programs to these, as 'folder/name' for folder/test-name.c.
core_tests = []
paint_tests = []
# The timeouts guard against hangs. Sanitized, the engine runs many times slower.
is_sanitized = get_option('b_sanitize') != 'none'
test_timeout = is_sanitized ? 600 : 120

subdir('base')
subdir('theory')
subdir('model')
subdir('scenario')
subdir('store')
subdir('engine')
subdir('run')
subdir('insight')
subdir('experiment')
subdir('paint')
subdir('cli')
subdir('lessons')
subdir('api')
subdir('compat')

foreach path : core_tests + paint_tests
  folder = path.split('/')[0]
  name = path.split('/')[1]
  program = executable(folder + '-' + name, folder / 'test-' + name + '.c',
    dependencies: [support, libxml, path in paint_tests ? paint : []],
  )
  test(name, program,
    suite: folder,
    env: folder == 'store' ? store_environment : test_environment,
    protocol: 'tap',
    depends: temper_cli,
    timeout: test_timeout,
  )
endforeach

subdir('bench')
subdir('fuzz')
subdir('random')
subdir('cluster')
subdir('po')
subdir('manual')
subdir('install')
if get_option('gui')
  subdir('app')
  subdir('gui')
endif
