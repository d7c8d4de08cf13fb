library_resources = gnome.compile_resources('library-resources', 'library.gresource.xml',
  c_name: 'temper_library',
  extra_args: '--manual-register',
)

install_data('temper.xsd')
