config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', 'temper')
config.set_quoted('TEMPER_VERSION', meson.project_version())
config.set_quoted('TEMPER_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

includes = include_directories('.', '../data')

core_sources = []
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

core_library = static_library('temper-core',
  core_sources,
  library_resources,
  # gcc packs a vector's two halves through memory, which stalls the engine on every call.
  c_args: [strict, cc.get_supported_arguments('-fno-tree-slp-vectorize')],
  include_directories: includes,
  dependencies: [gio, libxml, libm, nlopt, threads],
)
core = declare_dependency(
  link_with: core_library,
  include_directories: includes,
  dependencies: [gio, libm, threads],
)

paint_library = static_library('temper-paint',
  paint_sources,
  c_args: strict,
  dependencies: [core, drawing],
)
paint = declare_dependency(link_with: paint_library, dependencies: [core, drawing])

subdir('api')
subdir('cli')
if get_option('gui')
  subdir('app')
endif
