config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', 'temper')
config.set_quoted('TEMPER_VERSION', meson.project_version())
config.set_quoted('TEMPER_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

includes = include_directories('.', '../data')

subdir('paint/figures')

core_library = static_library('temper-core',
  files(
    'base/arena.c',
    'base/diagnostics.c',
    'base/i18n.c',
    'base/maths.c',
    'base/names.c',
    'base/number.c',
    'base/random.c',
    'base/source.c',
    'theory/pac.c',
    'model/elements.c',
    'model/lexer.c',
    'model/model.c',
    'model/parser.c',
    'model/path.c',
    'model/readings.c',
    'model/scope.c',
    'model/settings.c',
    'scenario/cast.c',
    'scenario/change.c',
    'scenario/checks.c',
    'scenario/compile.c',
    'scenario/declare.c',
    'scenario/encoding.c',
    'scenario/gather.c',
    'scenario/lineage.c',
    'scenario/load.c',
    'scenario/merge.c',
    'scenario/node.c',
    'scenario/overrides.c',
    'scenario/reader.c',
    'scenario/rows.c',
    'scenario/scanner.c',
    'scenario/steps.c',
    'scenario/timeline.c',
    'scenario/world.c',
    'scenario/xml.c',
    'engine/actions.c',
    'engine/appraisal.c',
    'engine/changes.c',
    'engine/concerns.c',
    'engine/evaluate.c',
    'engine/events.c',
    'engine/frames.c',
    'engine/gauges.c',
    'engine/goals.c',
    'engine/inspect.c',
    'engine/intentions.c',
    'engine/knowledge.c',
    'engine/layout.c',
    'engine/plans.c',
    'engine/signals.c',
    'engine/sim.c',
    'engine/start.c',
    'engine/steps.c',
    'engine/tick.c',
    'engine/validate.c',
    'engine/witness.c',
    'engine/world/grid.c',
    'engine/world/plane.c',
    'engine/world/router.c',
    'engine/world/senses.c',
    'engine/world/walking.c',
    'engine/world/walls.c',
    'run/csv.c',
    'run/playhead.c',
    'run/trace.c',
    'insight/salience.c',
    'insight/sentence.c',
    'insight/story.c',
    'experiment/probes.c',
  ),
  library_resources,
  c_args: strict,
  include_directories: includes,
  dependencies: [gio, libxml, libm],
)
core = declare_dependency(
  link_with: core_library,
  include_directories: includes,
  dependencies: [gio, libm],
)

paint_library = static_library('temper-paint',
  files(
    'paint/axis.c',
    'paint/chart-labels.c',
    'paint/chart-layout.c',
    'paint/chart-lines.c',
    'paint/chart.c',
    'paint/export.c',
    'paint/gauge.c',
    'paint/ground.c',
    'paint/scene.c',
    'paint/text.c',
    'paint/theme.c',
    'paint/voices.c',
  ),
  figure_sources,
  c_args: strict,
  dependencies: [core, drawing],
)
paint = declare_dependency(link_with: paint_library, dependencies: [core, drawing])

subdir('cli')
if get_option('gui')
  subdir('app')
endif
