app_id = 'app.temper.Temper'

foreach file : [
  ['.desktop.in', '.desktop', 'desktop', 'applications'],
  ['.metainfo.xml.in', '.metainfo.xml', 'xml', 'metainfo'],
  ['.mime.xml.in', '.xml', 'xml', 'mime/packages'],
]
  installed += i18n.merge_file(
    input: app_id + file[0],
    output: app_id + file[1],
    type: file[2],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / file[3],
  )
endforeach

install_data('..' / app_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)

# Skipped under DESTDIR, where the package manager does it.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
