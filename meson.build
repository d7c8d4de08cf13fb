project('temper', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio = dependency('gio-2.0', version: '>= 2.74')
libxml = dependency('libxml-2.0')
libm = cc.find_library('m')
nlopt = dependency('nlopt')
threads = dependency('threads')
drawing = [
  dependency('pangocairo'),
  dependency('cairo-svg'),
  dependency('cairo-pdf'),
  dependency('gdk-pixbuf-2.0'),
]
if get_option('gui')
  adwaita = [
    dependency('gtk4', version: '>= 4.8'),
    dependency('libadwaita-1', version: '>= 1.2'),
    dependency('gtksourceview-5'),
  ]
endif

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  # A fused multiply-add rounds differently, and a run must give the same bits everywhere.
  '-ffp-contract=off',
  '-fno-math-errno',
  # Callbacks have fixed signatures, and C fills the fields that an initialiser leaves out.
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  language: 'c',
)

strict = cc.get_supported_arguments(
  '-Wfloat-conversion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

# Built files that are installed, which the test of installing has to wait for.
installed = []

subdir('data')
subdir('ui')
subdir('src')
subdir('po')

programs = {'temper-cli': temper_cli}
if get_option('gui')
  programs += {'temper': temper_app}
endif
if meson.can_run_host_binaries()
  subdir('data/usage')
endif

manual_dir = get_option('datadir') / 'doc/temper'
install_data('README.md', 'LICENSE', install_dir: manual_dir)
install_subdir('docs', install_dir: manual_dir)

if get_option('tests')
  subdir('build-aux')
  subdir('tests')
endif
