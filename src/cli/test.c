#include "base/i18n.h"
#include "cli/marking.h"
#include "experiment/statistics.h"
#include "experiment/sweep.h"

/* False at the first fault. */
static bool
try_seeds (TemperSubject *subject, TemperResults *results, int n_jobs,
           TemperDiagnostics *diagnostics)
{
  g_autoptr (TemperSweep) sweep = temper_sweep_start (subject, results, n_jobs);

  while (temper_sweep_poll (sweep, TEMPER_POLL_SECONDS) == TEMPER_WORK_RUNNING &&
         results->n_faults == 0)
    temper_progress_show_runs (results->n_done, results->n_rows, temper_sweep_seconds_left (sweep));
  temper_progress_hide ();
  temper_sweep_report_fault (sweep, diagnostics);
  return results->n_faults == 0;
}

static TemperExit
test_file (const char *path, const TemperBatchOptions *options, const TemperDesign *design,
           int n_jobs)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperSubject) subject = temper_batch_load (options, path, diagnostics);

  if (!subject)
    return temper_cli_report (diagnostics);

  const TemperModel *model = temper_subject_model (subject);
  g_autoptr (TemperResults) results = temper_results_new_for_expectations (design, model);
  if (model->n_expectations == 0)
    temper_diagnostics_add (diagnostics, TEMPER_WARNING,
                            (TemperPlace){ temper_subject_source (subject), 0 },
                            _ ("There is nothing to test. Add an <expect>."));
  else if (!try_seeds (subject, results, n_jobs, diagnostics))
    return temper_cli_report (diagnostics);

  TemperExit status = temper_cli_report (diagnostics);
  for (int i = 0; i < model->n_expectations; i++) {
    const TemperVerdict verdict = temper_results_judge (results, model, i);
    printf ("%s: ", path);
    temper_batch_print_verdict (stdout, &model->expectations[i], verdict);
    status = verdict.passes ? status : TEMPER_EXIT_UNMET;
  }
  return status;
}

TemperExit
temper_command_test (int argc, char **argv)
{
  g_auto (TemperBatchOptions) options = { 0 };
  g_auto (TemperMarkingOptions) marking = { 0 };
  const GOptionEntry entries[] = {
    { "seeds", 0, 0, G_OPTION_ARG_FILENAME, &options.seeds, N_ ("Try seeds 1 to N (default: 20)"),
      "N" },
    TEMPER_BATCH_ENTRIES (options),
    TEMPER_MARKING_ENTRIES (marking),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) files = temper_cli_parse (
      argc, argv, _ ("FILE…"),
      _ ("Prints a line for each expectation, and exits with 1 if one is not met."), entries);
  g_autoptr (TemperDesign) design = temper_design_new ();
  TemperExit worst = TEMPER_EXIT_DONE;
  int n_jobs = 0;

  design->n_seeds = TEMPER_USUAL_SEEDS;
  if (!files || !temper_batch_counts (&options, &design->n_seeds, &n_jobs))
    return TEMPER_EXIT_BAD;
  if (temper_marking_is_wanted (&marking))
    return temper_marking_run (&marking, &options, files, design->n_seeds, n_jobs);
  for (int i = 0; files[i]; i++) {
    const TemperExit status = test_file (files[i], &options, design, n_jobs);
    worst = MAX (worst, status);
  }
  return worst;
}
