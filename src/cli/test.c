#include "base/i18n.h"
#include "cli/cli.h"
#include "experiment/probes.h"
#include "scenario/load.h"

enum { MOST_SEEDS = 1000000 };

typedef struct {
  int n_met;
  int first_failing_seed;
} Score;

static bool
try_seed (TemperModel *model, int seed, Score *scores, TemperDiagnostics *diagnostics)
{
  g_autoptr (TemperSim) sim = temper_sim_new (model, seed, NULL, diagnostics);
  g_autoptr (TemperProbes) probes = temper_probes_new (model);

  if (!sim)
    return false;
  while (temper_sim_tick (sim) < model->last_tick && temper_sim_step (sim))
    temper_probes_observe_expectations (probes, sim);
  if (temper_sim_has_fault (sim)) {
    temper_sim_report_fault (sim, diagnostics);
    temper_error_at (diagnostics, (TemperPlace){ 0 }, _ ("The run with seed %d stopped."), seed);
    return false;
  }
  for (int i = 0; i < model->n_expectations; i++) {
    if (temper_probes_is_met (probes, i))
      scores[i].n_met++;
    else if (scores[i].first_failing_seed == 0)
      scores[i].first_failing_seed = seed;
  }
  return true;
}

/* Scripts read these lines, so they are not translated. */
static bool
print_score (const char *path, const TemperProbe *expectation, Score score, int n_seeds)
{
  const bool passes = temper_at_least ((double)score.n_met / n_seeds, expectation->share_of_seeds);

  printf ("%s: %s: %s, %d of %d seeds (%s%%, needs %s%%)", path, expectation->name,
          passes ? "pass" : "FAIL", score.n_met, n_seeds,
          temper_digits (round (1000.0 * score.n_met / n_seeds) / 10).text,
          temper_digits (100 * expectation->share_of_seeds).text);
  if (score.first_failing_seed != 0)
    printf (", not on seed %d", score.first_failing_seed);
  putchar ('\n');
  return passes;
}

static TemperExit
test_file (const char *path, const TemperLoadOptions *options, int n_seeds)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_file (path, options, diagnostics);

  if (!model)
    return temper_cli_report (diagnostics);

  g_autoptr (TemperArena) arena = temper_arena_new ();
  Score *scores = TEMPER_NEW (arena, Score, model->n_expectations);
  if (model->n_expectations == 0)
    temper_diagnostics_add (diagnostics, TEMPER_WARNING,
                            (TemperPlace){ g_ptr_array_index (model->sources, 0), 0 },
                            _ ("There is nothing to test. Add an <expect>."));
  for (int seed = 1; seed <= n_seeds && model->n_expectations > 0; seed++)
    if (!try_seed (model, seed, scores, diagnostics))
      return temper_cli_report (diagnostics);

  TemperExit status = temper_cli_report (diagnostics);
  for (int i = 0; i < model->n_expectations; i++)
    if (!print_score (path, &model->expectations[i], scores[i], n_seeds))
      status = TEMPER_EXIT_UNMET;
  return status;
}

TemperExit
temper_command_test (int argc, char **argv)
{
  g_autofree char *seeds = NULL;
  guint64 n_seeds = 20;
  g_auto (GStrv) overrides = NULL;
  const GOptionEntry entries[] = {
    { "seeds", 0, 0, G_OPTION_ARG_FILENAME, &seeds, N_ ("Try seeds 1 to N (default: 20)"), "N" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &overrides,
      N_ ("Change a setting; may be repeated"), N_ ("PATH=VALUE") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) files = temper_cli_parse (
      argc, argv, _ ("FILE…"),
      _ ("Prints a line for each expectation, and exits with 1 if one is not met."), entries);
  TemperExit worst = TEMPER_EXIT_DONE;

  if (!files)
    return TEMPER_EXIT_BAD;
  /* GOption would read 010 as eight. */
  if (seeds && !g_ascii_string_to_unsigned (g_strstrip (seeds), 10, 1, MOST_SEEDS, &n_seeds, NULL))
    return temper_cli_fail (_ ("--seeds takes a whole number from 1 to %d."), MOST_SEEDS);
  for (int i = 0; files[i]; i++) {
    const TemperExit status =
        test_file (files[i], &(TemperLoadOptions){ .overrides = (const char *const *)overrides },
                   (int)n_seeds);
    worst = MAX (worst, status);
  }
  return worst;
}
