#include <signal.h>
#include <stdio.h>

#include "app/high-contrast.h"
#include "app/lost-names.h"
#include "app/window/start-page.h"
#include "app/window/window.h"
#include "base/i18n.h"

static char *example;

static TemperWindow *
present (GtkApplication *application, const char *path)
{
  TemperWindow *window = temper_window_new (application);

  if (!path && !example)
    temper_window_show_start (window, true);
  gtk_window_present (GTK_WINDOW (window));
  if (path && !temper_window_open (window, path))
    temper_window_show_start (window, true);
  else if (!path && example)
    temper_document_load_example (temper_window_get_document (window), example);
  return window;
}

static void
on_activate (GtkApplication *application)
{
  temper_window_mention_drafts (present (application, NULL));
}

static void
on_open (GtkApplication *application, GFile **files, int n_files)
{
  for (int i = 0; i < n_files; i++) {
    g_autofree char *name = g_file_get_parse_name (files[i]);
    const char *path = g_file_peek_path (files[i]);
    TemperWindow *window = present (application, path ? path : name);
    temper_window_offer_drafts (window, TEMPER_OFFER_OWN);
    if (i == n_files - 1)
      temper_window_mention_drafts (window);
  }
}

static bool
check_example (void)
{
  g_auto (GStrv) names = temper_list_examples ();
  g_autofree char *list = g_strjoinv (", ", names);

  if (!example || g_strv_contains ((const char *const *)names, example))
    return true;
  g_printerr (_ ("There is no example “%s”. Choose from: %s.\n"), example, list);
  return false;
}

static int
on_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return check_example () ? -1 : 2;
  puts ("temper " TEMPER_VERSION);
  return 0;
}

int
main (int argc, char **argv)
{
  const GOptionEntry options[] = {
    { "example", 0, 0, G_OPTION_ARG_STRING, &example, N_ ("Open one of the examples"),
      N_ ("NAME") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    G_OPTION_ENTRY_NULL,
  };

  /* Passing a limit on file size should fail the save, and not end the program with the work. */
  signal (SIGXFSZ, SIG_IGN);
  temper_i18n_init ();
  g_set_application_name ("Temper");

  g_autoptr (AdwApplication) application =
      adw_application_new (TEMPER_APP_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
  g_application_set_resource_base_path (G_APPLICATION (application), "/app/temper");
  g_application_set_option_context_parameter_string (G_APPLICATION (application), _ ("[FILE]"));
  g_application_add_main_option_entries (G_APPLICATION (application), options);
  gtk_window_set_default_icon_name (TEMPER_APP_ID);
  g_signal_connect (application, "handle-local-options", G_CALLBACK (on_options), NULL);
  g_signal_connect (application, "startup", temper_restore_lost_names, NULL);
  g_signal_connect (application, "startup", temper_follow_high_contrast, NULL);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (application, "open", G_CALLBACK (on_open), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
