#include <stdio.h>

#include "app/window.h"
#include "base/i18n.h"

static void
present (GtkApplication *application, const char *path)
{
  TemperWindow *window = temper_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  if (!path || !temper_window_open (window, path))
    temper_document_load_example (temper_window_get_document (window), TEMPER_FIRST_EXAMPLE);
}

static void
on_activate (GtkApplication *application)
{
  present (application, NULL);
}

static void
on_open (GtkApplication *application, GFile **files, int n_files)
{
  for (int i = 0; i < n_files; i++) {
    g_autofree char *name = g_file_get_parse_name (files[i]);
    present (application, g_file_peek_path (files[i]) ? g_file_peek_path (files[i]) : name);
  }
}

static int
on_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  puts ("temper " TEMPER_VERSION);
  return 0;
}

int
main (int argc, char **argv)
{
  temper_i18n_init ();
  g_set_application_name ("Temper");

  g_autoptr (AdwApplication) application =
      adw_application_new (TEMPER_APP_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
  g_application_set_resource_base_path (G_APPLICATION (application), "/app/temper");
  g_application_set_option_context_parameter_string (G_APPLICATION (application), _ ("[FILE]"));
  g_application_add_main_option (G_APPLICATION (application), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
  gtk_window_set_default_icon_name (TEMPER_APP_ID);
  g_signal_connect (application, "handle-local-options", G_CALLBACK (on_options), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (application, "open", G_CALLBACK (on_open), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
