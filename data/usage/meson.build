# Manual pages and completion are written from what the built programs say of themselves.
datadir = get_option('datadir')
write = [find_program('python3'), '-B']
resources = files('../../ui/ui.gresource.xml')

foreach name, program : programs
  installed += custom_target(
    output: name + '.1',
    command: [
      write,
      files('write_man.py'),
      program,
      files(name + '.1.in'),
      meson.project_version(),
      get_option('prefix') / datadir,
    ],
    depend_files: 'usage.py',
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )

  foreach shell, place : {
    'bash': ['bash-completion/completions', name],
    'zsh': ['zsh/site-functions', '_' + name],
    'fish': ['fish/vendor_completions.d', name + '.fish'],
  }
    installed += custom_target('complete-@0@-in-@1@'.format(name, shell),
      output: place[1],
      command: [write, files('write_completion.py'), program, shell, resources],
      depend_files: 'usage.py',
      capture: true,
      install: true,
      install_dir: datadir / place[0],
    )
  endforeach
endforeach
