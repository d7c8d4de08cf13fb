i18n.gettext('temper', preset: 'glib')
