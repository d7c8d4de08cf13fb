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
