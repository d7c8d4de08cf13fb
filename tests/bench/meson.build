timing = declare_dependency(
  link_with: static_library('timing', 'baseline.c', 'timing.c', dependencies: support),
  dependencies: support,
)
bench_environment = {
  'TEMPER_CLI': temper_cli.full_path(),
  'TEMPER_SOURCE_ROOT': meson.project_source_root(),
}

foreach name : ['engine', 'fuzzy', 'growth']
  benchmark(name, executable('bench-' + name, 'bench-' + name + '.c', dependencies: timing),
    env: bench_environment,
    depends: temper_cli,
    timeout: 600,
  )
endforeach

benchmark('scene', executable('bench-scene', 'bench-scene.c', dependencies: [timing, paint]))

benchmark('sweep', executable('bench-sweep', 'bench-sweep.c', dependencies: timing),
  env: {
    'TEMPER_CLI': temper_cli.full_path(),
    'DOG_WORLD': meson.project_source_root() / 'data/examples/dog-world.xml',
  },
  depends: temper_cli,
  timeout: 300,
)

benchmark('plots', executable('bench-plots', 'bench-plots.c', dependencies: [timing, paint]))

benchmark('what-if',
  executable('bench-what-if', 'bench-what-if.c', '../../src/app/session/recompute.c', dependencies: timing),
  env: bench_environment,
  timeout: 300,
)

benchmark('improvise', executable('bench-improvise', 'bench-improvise.c', dependencies: timing),
  env: test_environment,
)

subdir('window')
