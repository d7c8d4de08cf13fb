# Each is skipped where its tool is missing. "build-aux/set-up slurm" installs Slurm.
foreach name : ['parallel', 'slurm']
  test(name, find_program('test-' + name),
    suite: 'cluster',
    env: test_environment,
    protocol: 'tap',
    depends: temper_cli,
    timeout: 300,
  )
endforeach
