#include "cli/cli.h"

#include "base/i18n.h"

TemperExit
temper_cli_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  fprintf (stderr, "temper: error: %s\n", message);
  return TEMPER_EXIT_BAD;
}

TemperExit
temper_cli_report (const TemperDiagnostics *diagnostics)
{
  g_autofree char *text = temper_diagnostics_to_text (diagnostics);

  fflush (stdout);
  fputs (text, stderr);
  return temper_diagnostics_count_errors (diagnostics) > 0 ? TEMPER_EXIT_BAD : TEMPER_EXIT_DONE;
}

char **
temper_cli_parse (int argc, char **argv, const char *parameters, const char *summary,
                  const GOptionEntry *entries)
{
  g_autoptr (GOptionContext) context = g_option_context_new (parameters);
  g_autoptr (GError) error = NULL;
  g_autofree char *program = g_strconcat ("temper-cli ", argv[0], NULL);
  g_auto (GStrv) files = NULL;
  const GOptionEntry rest[] = { { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files,
                                  NULL, NULL },
                                G_OPTION_ENTRY_NULL };

  g_set_prgname (program);
  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, rest, GETTEXT_PACKAGE);
  if (entries)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    temper_cli_fail (_ ("%s. See “%s --help”."), error->message, program);
  else if (!files && *parameters != '[')
    temper_cli_fail (_ ("No file is named. See “%s --help”."), program);
  else
    return files ? g_steal_pointer (&files) : g_strdupv ((char *[]){ NULL });
  return NULL;
}

char *
temper_cli_parse_one (int argc, char **argv, const char *parameters, const char *summary,
                      const GOptionEntry *entries)
{
  const char *command = argv[0];
  g_auto (GStrv) files = temper_cli_parse (argc, argv, parameters, summary, entries);

  if (files && files[1]) {
    /* Translators: the first is a command, such as run or sweep. */
    temper_cli_fail (_ ("“%s” takes one file, and “%s” is a second."), command, files[1]);
    return NULL;
  }
  return files ? g_strdup (files[0]) : NULL;
}

/* GOption would read 010 as eight. */
bool
temper_cli_count (const char *option, const char *text, int least, int most, int *value)
{
  g_autofree char *digits = g_strdup (text);
  guint64 number = 0;

  if (!text)
    return true;
  if (!g_ascii_string_to_unsigned (g_strstrip (digits), 10, (guint64)least, (guint64)most, &number,
                                   NULL)) {
    temper_cli_fail (_ ("%s takes a whole number from %d to %d."), option, least, most);
    return false;
  }
  *value = (int)number;
  return true;
}

TemperModel *
temper_cli_load (const char *path, char *const *settings, const char *seed, const char *duration,
                 TemperDiagnostics *diagnostics)
{
  g_autoptr (GPtrArray) overrides = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; settings && settings[i]; i++)
    g_ptr_array_add (overrides, g_strdup (settings[i]));
  if (seed)
    g_ptr_array_add (overrides, g_strconcat ("seed=", seed, NULL));
  if (duration)
    g_ptr_array_add (overrides, g_strconcat ("duration=", duration, NULL));
  g_ptr_array_add (overrides, NULL);
  return temper_load_file (
      path, &(TemperLoadOptions){ .overrides = (const char *const *)overrides->pdata },
      diagnostics);
}
