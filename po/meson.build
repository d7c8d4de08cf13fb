# build-aux/update-translations takes the place of this module's own targets for maintainers.
catalogues = i18n.gettext('temper', preset: 'glib', data_dirs: '.')[0]
installed += catalogues
