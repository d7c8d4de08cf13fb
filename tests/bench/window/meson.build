# Without the window these are still listed, and skip.
window_environment = environment({
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PYTHONPATH': meson.project_source_root() / 'tests/gui',
  'TEMPER_SOURCE_ROOT': meson.project_source_root(),
})
window_programs = []
if get_option('gui')
  stopwatch = shared_module('stopwatch', 'stopwatch.c', dependencies: adwaita[0])
  window_environment.set('TEMPER_APP', temper_app.full_path())
  window_environment.set('TEMPER_STOPWATCH_MODULE', stopwatch.full_path())
  window_programs = [temper_app, stopwatch]
endif

foreach name, arguments : {'frames': ['1000', '90'], 'typing': [], 'launch': [], 'rest': [], 'memory': []}
  benchmark('window-' + name, find_program('/usr/bin/python3', 'python3'),
    args: ['-B', files('bench_' + name + '.py'), arguments],
    env: window_environment,
    depends: window_programs,
    timeout: 900,
  )
endforeach
