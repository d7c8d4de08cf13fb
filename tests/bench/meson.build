benchmark('flock', executable('bench-flock', 'baseline.c', 'bench-flock.c', dependencies: support),
  env: {'TEMPER_CLI': temper_cli.full_path()},
  depends: temper_cli,
  timeout: 300,
)

benchmark('scene', executable('bench-scene', 'bench-scene.c', dependencies: [support, paint]))

benchmark('sweep', executable('bench-sweep', 'bench-sweep.c', dependencies: gio),
  env: {
    'TEMPER_CLI': temper_cli.full_path(),
    'DOG_WORLD': meson.project_source_root() / 'data/examples/dog-world.xml',
  },
  depends: temper_cli,
  timeout: 300,
)

benchmark('plots', executable('bench-plots', 'bench-plots.c', dependencies: paint))

benchmark('what-if',
  executable('bench-what-if', 'bench-what-if.c', '../../src/app/recompute.c', dependencies: support),
  env: {'TEMPER_SOURCE_ROOT': meson.project_source_root()},
  timeout: 300,
)

benchmark('improvise', executable('bench-improvise', 'bench-improvise.c', dependencies: support),
  env: test_environment,
)
