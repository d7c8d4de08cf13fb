benchmark('flock', executable('bench-flock', 'baseline.c', 'bench-flock.c', dependencies: support),
  env: {'TEMPER_CLI': temper_cli.full_path()},
  depends: temper_cli,
  timeout: 300,
)

benchmark('scene', executable('bench-scene', 'bench-scene.c', dependencies: [support, paint]))
