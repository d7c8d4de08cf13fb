#include "experiment/sweep.h"

#include "base/i18n.h"
#include "cli/batch.h"
#include "cli/findings.h"
#include "cli/slurm.h"
#include "cli/table.h"

enum { CSV, SENSITIVITY, CHART, SLURM, N_OUTPUTS };
enum { USUAL_SHARDS = 10 };

typedef struct {
  TemperBatchOptions options;
  char *experiment, *kind, *samples, *shard_text, *shards;
  gboolean resumes;
  TemperOutput outputs[N_OUTPUTS];

  int n_jobs;
  TemperShard shard;
  TemperSubject *subject;
  TemperDesign *design;
} Command;

static void
command_clear (Command *self)
{
  temper_batch_options_clear (&self->options);
  g_free (self->experiment);
  g_free (self->kind);
  g_free (self->samples);
  g_free (self->shard_text);
  g_free (self->shards);
  for (int i = 0; i < N_OUTPUTS; i++)
    temper_output_clear (&self->outputs[i]);
  g_clear_pointer (&self->subject, temper_subject_unref);
  g_clear_pointer (&self->design, temper_design_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Command, command_clear)

static char *
parse_options (Command *self, int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->options.varied,
      N_ ("Vary a setting; may be repeated. Only a grid takes a count"),
      N_ ("PATH=LOW:HIGH:COUNT") },
    { "design", 0, 0, G_OPTION_ARG_FILENAME, &self->kind,
      N_ ("grid (the default), latin, morris or sobol"), N_ ("NAME") },
    { "samples", 0, 0, G_OPTION_ARG_FILENAME, &self->samples,
      N_ ("Points for latin (default: 100), trajectories for morris (20), blocks for sobol (512)"),
      "N" },
    { "seeds", 0, 0, G_OPTION_ARG_FILENAME, &self->options.seeds,
      N_ ("Run seeds 1 to N at every point (default: 1)"), "N" },
    { "experiment", 0, 0, G_OPTION_ARG_FILENAME, &self->experiment,
      N_ ("Start from an experiment that the scenario keeps"), N_ ("NAME") },
    TEMPER_BATCH_ENTRIES (self->options),
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &self->outputs[CSV].path, N_ ("Write a row for each run"),
      N_ ("OUT") },
    { "sensitivity", 0, 0, G_OPTION_ARG_FILENAME, &self->outputs[SENSITIVITY].path,
      N_ ("Write the indices of morris or sobol as CSV"), N_ ("OUT") },
    { "chart", 0, 0, G_OPTION_ARG_FILENAME, &self->outputs[CHART].path,
      N_ ("Draw the measures as PNG, SVG or PDF"), N_ ("OUT") },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &self->resumes,
      N_ ("Keep the rows that the same sweep has done already"), NULL },
    { "shard", 0, 0, G_OPTION_ARG_FILENAME, &self->shard_text,
      N_ ("Do only part I of N, for “merge” to join"), "I/N" },
    { "slurm", 0, 0, G_OPTION_ARG_FILENAME, &self->outputs[SLURM].path,
      N_ ("Run nothing, but write a script that submits the sweep to Slurm"), N_ ("OUT") },
    { "shards", 0, 0, G_OPTION_ARG_FILENAME, &self->shards,
      N_ ("The jobs in that script’s array (default: 10)"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  return temper_cli_parse_one (
      argc, argv, _ ("FILE"),
      _ ("Runs a scenario at many settings, and writes its measures. “-” as OUT is standard output."),
      entries);
}

static bool
parse_shard (const char *text, TemperShard *shard)
{
  g_auto (GStrv) sides = g_strsplit (text, "/", -1);
  guint64 index = 0;
  guint64 count = 0;

  if (g_strv_length (sides) != 2 ||
      !g_ascii_string_to_unsigned (g_strstrip (sides[1]), 10, 1, TEMPER_MOST_SHARDS, &count,
                                   NULL) ||
      !g_ascii_string_to_unsigned (g_strstrip (sides[0]), 10, 1, count, &index, NULL))
    return false;
  *shard = (TemperShard){ (int)index, (int)count };
  return true;
}

static TemperExit
check_options (Command *self)
{
  const TemperOutput *outputs = self->outputs;
  bool has_standard = false;

  for (int i = 0; i < SLURM; i++)
    has_standard |= temper_output_is_standard (&outputs[i]);
  if (!outputs[CSV].path)
    return temper_cli_fail (_ ("A sweep writes a table. Add “--csv -” or “--csv FILE”."));
  if (self->shard_text && !parse_shard (self->shard_text, &self->shard))
    return temper_cli_fail (_ ("--shard takes I/N, such as 2/8: I from 1 to N, and N up to %d."),
                            TEMPER_MOST_SHARDS);
  if (self->shard.count > 1 && (outputs[SENSITIVITY].path || outputs[CHART].path))
    return temper_cli_fail (_ (
        "--sensitivity and --chart need every run. Merge the shards, then sweep to the merged file with --resume."));
  if (self->shards && !outputs[SLURM].path)
    return temper_cli_fail (
        _ ("--shards shapes the script of --slurm. To do one shard, write --shard I/N."));
  if (outputs[SLURM].path && (self->shard_text || self->options.jobs))
    return temper_cli_fail (_ (
        "With --slurm, the script gives --shard and --jobs. Use --shards, and sbatch’s --cpus-per-task."));
  if (outputs[SLURM].path && has_standard)
    return temper_cli_fail (_ ("A job on Slurm writes to files. Give a name in place of “-”."));
  return temper_output_check_image (&outputs[CHART]) ? TEMPER_EXIT_DONE : TEMPER_EXIT_BAD;
}

static TemperExit
shape_design (Command *self)
{
  TemperDesign *design = self->design;

  if (self->kind && !temper_design_kind_find (self->kind, &design->kind))
    return temper_cli_fail (_ ("--design takes grid, latin, morris or sobol."));
  if (!temper_batch_counts (&self->options, &design->n_seeds, &self->n_jobs) ||
      !temper_cli_count ("--samples", self->samples, 2, TEMPER_MOST_RUNS, &design->n_samples))
    return TEMPER_EXIT_BAD;
  if (self->samples && design->kind == TEMPER_DESIGN_GRID)
    return temper_cli_fail (
        _ ("A grid takes no --samples. Add “--design latin”, or give each --vary a count."));
  if (self->outputs[SENSITIVITY].path && !temper_design_has_sensitivity (design))
    return temper_cli_fail (_ ("--sensitivity needs “--design morris” or “--design sobol”."));
  return TEMPER_EXIT_DONE;
}

static TemperExit
make_design (Command *self, const char *path)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  self->subject = temper_batch_load (&self->options, path, diagnostics);
  if (!self->subject)
    return temper_cli_report (diagnostics);

  const TemperModel *model = temper_subject_model (self->subject);
  self->design = self->experiment
                     ? temper_design_new_saved (self->subject, self->experiment, diagnostics)
                     : temper_design_new ();
  if (!self->design ||
      !temper_batch_vary (&self->options, self->design, self->subject, diagnostics))
    return temper_cli_report (diagnostics);
  if (shape_design (self) != TEMPER_EXIT_DONE)
    return TEMPER_EXIT_BAD;
  if (temper_design_check (self->design, self->subject, diagnostics) && model->n_measures == 0)
    temper_diagnostics_add (diagnostics, self->outputs[CHART].path ? TEMPER_ERROR : TEMPER_WARNING,
                            (TemperPlace){ temper_subject_source (self->subject), 0 },
                            _ ("There is nothing to measure. Add a <measure>."));
  return temper_cli_report (diagnostics);
}

static TemperExit
write_script (Command *self)
{
  TemperOutput *output = &self->outputs[SLURM];
  TemperSlurmJob job = { self->subject,
                         self->design,
                         USUAL_SHARDS,
                         self->outputs[CSV].path,
                         self->outputs[SENSITIVITY].path,
                         self->outputs[CHART].path };
  const TemperModel *model = temper_subject_model (self->subject);

  if (!temper_cli_count ("--shards", self->shards, 1, TEMPER_MOST_SHARDS, &job.n_shards) ||
      !temper_outputs_check (self->outputs, N_OUTPUTS, model) ||
      !temper_outputs_open (output, 1, model))
    return TEMPER_EXIT_BAD;
  job.n_shards = MIN (job.n_shards, (int)temper_design_count_runs (self->design));

  g_autofree char *script = temper_slurm_script (&job);
  return temper_output_put_text (output, script) ? TEMPER_EXIT_DONE : TEMPER_EXIT_BAD;
}

/* False if a write fails. */
static bool
fill_table (const Command *self, TemperTable *table, TemperDiagnostics *faults)
{
  const TemperResults *results = table->results;
  g_autoptr (TemperSweep) sweep = temper_sweep_start (self->subject, table->results, self->n_jobs);

  for (bool is_running = true; is_running;) {
    is_running = temper_sweep_poll (sweep, TEMPER_POLL_SECONDS) == TEMPER_WORK_RUNNING;
    temper_progress_hide ();
    if (!temper_table_write_new_rows (table))
      return false;
    if (temper_interruption_has_come ())
      temper_sweep_cancel (sweep);
    else if (is_running)
      temper_progress_show_runs (results->n_done, results->n_rows,
                                 temper_sweep_seconds_left (sweep));
  }
  temper_sweep_report_fault (sweep, faults);
  return true;
}

static TemperExit
tell_of_stop (const TemperTable *table)
{
  if (table->output->draft)
    temper_cli_fail (_ ("Stopped after %d of %d runs, which are in “%s”. Add --resume to go on."),
                     table->results->n_done, table->results->n_rows, table->output->draft);
  return TEMPER_EXIT_BAD;
}

static TemperExit
run_sweep (Command *self)
{
  const TemperModel *model = temper_subject_model (self->subject);
  g_autoptr (TemperResults) results =
      temper_results_new_for_model (self->design, self->shard, model, false);
  g_autoptr (TemperDiagnostics) faults = temper_diagnostics_new ();
  TemperTable table = { &self->outputs[CSV], self->subject, results };

  table.output->keeps_draft = true;
  temper_interruption_catch ();
  if ((self->resumes && !temper_table_resume (&table)) ||
      !temper_outputs_open (self->outputs, N_OUTPUTS, model) || !temper_table_begin (&table) ||
      !fill_table (self, &table, faults))
    return TEMPER_EXIT_BAD;
  temper_cli_report (faults);
  if (results->n_done < results->n_rows)
    return tell_of_stop (&table);
  if (!temper_table_finish (&table) ||
      !temper_findings_write (self->subject, results, &self->outputs[SENSITIVITY],
                              &self->outputs[CHART]))
    return TEMPER_EXIT_BAD;
  if (!self->outputs[SENSITIVITY].path && !temper_output_is_standard (table.output) &&
      !temper_output_is_standard (&self->outputs[CHART]))
    temper_findings_print (results);
  if (results->n_faults > 0)
    return temper_cli_fail (_ ("Runs that met a fault, whose measures are NaN: %d of %d."),
                            results->n_faults, results->n_rows);
  return TEMPER_EXIT_DONE;
}

TemperExit
temper_command_sweep (int argc, char **argv)
{
  g_auto (Command) command = { .shard = { 1, 1 } };
  g_autofree char *path = parse_options (&command, argc, argv);

  if (!path || check_options (&command) != TEMPER_EXIT_DONE ||
      make_design (&command, path) != TEMPER_EXIT_DONE)
    return TEMPER_EXIT_BAD;
  return command.outputs[SLURM].path ? write_script (&command) : run_sweep (&command);
}
