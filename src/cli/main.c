#include <errno.h>
#include <signal.h>
#include <string.h>

#include "base/i18n.h"
#include "base/names.h"
#include "cli/batch.h"

typedef struct {
  const char *name;
  TemperExit (*run) (int argc, char **argv);
  const char *summary;
} Command;

static const Command commands[] = {
  { "run", temper_command_run,
    N_ ("Tell a scenario’s story, or write its readings, events and pictures") },
  { "check", temper_command_check, N_ ("List the errors and warnings in files") },
  { "test", temper_command_test, N_ ("Try scenarios’ expectations on many seeds") },
  { "explain", temper_command_explain, N_ ("Tell why an agent does what it does, or why not") },
  { "report", temper_command_report, N_ ("Write a run and its expectations as a PDF to hand in") },
  { "sweep", temper_command_sweep, N_ ("Run a scenario at many settings, and write its measures") },
  { "merge", temper_command_merge, N_ ("Join the shards of a sweep") },
  { "tune", temper_command_tune, N_ ("Find settings that meet a scenario’s expectations") },
  { "train", temper_command_train, N_ ("Fit a neural network to an amygdala’s rules") },
  { "behaviours", temper_command_behaviours,
    N_ ("Count what an agent improvises, beside a control") },
};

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
    return files ? g_steal_pointer (&files) : g_new0 (char *, 1);
  return NULL;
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

static void
print_usage (FILE *out)
{
  fprintf (out, "%s\n\n", _ ("Usage: temper-cli COMMAND FILE [OPTION…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (out, "  %-10s %s\n", commands[i].name, _ (commands[i].summary));
  fprintf (out, "\n%s\n", _ ("“temper-cli COMMAND --help” lists a command’s options."));
}

static TemperExit
dispatch (int argc, char **argv)
{
  TemperNearest nearest = { .typed = argv[0] };

  if (g_str_equal (argv[0], "--version")) {
    puts ("temper-cli " TEMPER_VERSION);
    return TEMPER_EXIT_DONE;
  }
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argv[0])) {
    print_usage (stdout);
    return TEMPER_EXIT_DONE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (commands[i].name, argv[0]))
      return commands[i].run (argc, argv);
    temper_nearest_offer (&nearest, commands[i].name);
  }

  g_autofree char *mend = temper_nearest_mend (&nearest, _ ("See “temper-cli --help”."));
  return temper_cli_fail (_ ("Unknown command “%s”. %s"), argv[0], mend);
}

int
main (int argc, char **argv)
{
  temper_i18n_init ();
  /* Passing a quota is then a failed write like any other, and leaves no draft behind. */
  signal (SIGXFSZ, SIG_IGN);
  if (argc < 2) {
    print_usage (stderr);
    return TEMPER_EXIT_BAD;
  }

  const TemperExit status = dispatch (argc - 1, argv + 1);
  temper_interruption_pass_on ();
  if ((fflush (stdout) != 0 || ferror (stdout)) && status != TEMPER_EXIT_BAD)
    return temper_cli_fail (_ ("Cannot write to standard output: %s."), g_strerror (errno));
  return status;
}
