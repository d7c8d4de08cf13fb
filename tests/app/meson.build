test('any-edits',
  executable('app-any-edits', 'test-any-edits.c',
    objects: temper_app.extract_objects('document.c', 'text-file.c'),
    dependencies: [support, adwaita],
  ),
  suite: 'app',
  env: test_environment,
  protocol: 'tap',
  timeout: test_timeout,
)

test('what-if',
  executable('app-what-if', 'test-what-if.c',
    objects: temper_app.extract_objects(
      'document.c', 'recompute.c', 'session-choices.c', 'session.c', 'text-file.c',
      'tuning-here.c', 'tuning.c', what_if_core,
    ),
    dependencies: [support, paint, adwaita],
  ),
  suite: 'app',
  env: test_environment,
  protocol: 'tap',
  timeout: test_timeout,
)
