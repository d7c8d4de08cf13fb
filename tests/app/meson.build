# The window's logic, linked without its widgets.
app_tests = {
  'any-edits': document_core,
  'saving': session_core + keeper_core,
  'text-mirror': text_mirror_core,
  'what-if': session_core + tuning_core + what_if_core,
}

foreach name, sources : app_tests
  test(name,
    executable('app-' + name, 'test-' + name + '.c',
      objects: temper_app.extract_objects(sources),
      dependencies: [support, paint, adwaita],
    ),
    suite: 'app',
    env: name == 'saving' ? store_environment : test_environment,
    protocol: 'tap',
    timeout: test_timeout,
  )
endforeach
