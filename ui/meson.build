if get_option('gui')
  ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml',
    source_dir: ['.', '../data'],
    c_name: 'temper_ui',
  )
endif
