version_script = meson.current_source_dir() / 'temper.map'

# The linker takes from the core only what these use, which leaves out NLopt.
libtemper = shared_library('temper',
  files(
    'events.c',
    'host-actions.c',
    'host-senses.c',
    'host.c',
    'paths.c',
    'problems.c',
    'run.c',
    'scenario.c',
  ),
  c_args: strict,
  dependencies: core,
  # GLib keeps a pointer to the built-in kinds, so a plug-in that is unloaded must leave them.
  link_args: ['-Wl,--version-script=' + version_script, '-Wl,-z,nodelete'],
  link_depends: version_script,
  version: '1.0.0',
  install: true,
)
api = declare_dependency(link_with: libtemper, include_directories: include_directories('.'))

installed += libtemper
install_headers('temper.h')
import('pkgconfig').generate(libtemper,
  name: 'Temper',
  filebase: 'temper',
  description: 'Characters with emotions, needs and plans',
)
