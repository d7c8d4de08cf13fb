library_resources = gnome.compile_resources('library-resources', 'library.gresource.xml',
  c_name: 'temper_library',
  extra_args: '--manual-register',
)

install_data('temper.xsd')
foreach folder : ['examples', 'lessons']
  install_subdir(folder, install_dir: get_option('datadir') / 'temper')
endforeach

if get_option('gui')
  subdir('desktop')
endif
