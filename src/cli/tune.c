#include "base/i18n.h"
#include "cli/batch.h"
#include "cli/rewrite.h"
#include "experiment/tuner.h"

typedef struct {
  TemperBatchOptions options;
  TemperOutput output;

  int n_jobs;
  TemperEncoding encoding;
  TemperSubject *subject;
  TemperDesign *design;
} Command;

static void
command_clear (Command *self)
{
  temper_batch_options_clear (&self->options);
  temper_output_clear (&self->output);
  g_clear_pointer (&self->subject, temper_subject_unref);
  temper_design_free (self->design);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Command, command_clear)

static char *
parse_options (Command *self, int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->options.varied,
      N_ ("Search this range of a setting; may be repeated"), N_ ("PATH=LOW:HIGH") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output.path,
      N_ ("Write the scenario with the values found"), N_ ("OUT") },
    { "seeds", 0, 0, G_OPTION_ARG_FILENAME, &self->options.seeds,
      N_ ("Search on seeds 1 to N, and check on five times as many others (default: 20)"), "N" },
    TEMPER_BATCH_ENTRIES (self->options),
    G_OPTION_ENTRY_NULL,
  };

  return temper_cli_parse_one (
      argc, argv, _ ("FILE"),
      _ ("Looks for the smallest change that meets the expectations, and exits with 1 if it finds none."),
      entries);
}

static TemperExit
prepare (Command *self, const char *path)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  self->subject = temper_batch_load_encoded (&self->options, path, &self->encoding, diagnostics);
  if (!self->subject)
    return temper_cli_report (diagnostics);
  if (temper_subject_model (self->subject)->n_expectations == 0)
    temper_error_at (diagnostics, ((TemperPlace){ temper_subject_source (self->subject), 0 }),
                     _ ("There is nothing to tune for. Add an <expect>."));
  if (temper_batch_vary (&self->options, self->design, self->subject, diagnostics))
    temper_design_check_ranges (self->design, self->subject, diagnostics);
  return temper_cli_report (diagnostics);
}

static void
show_progress (const TemperTuning *tuning)
{
  if (tuning->stage == TEMPER_TUNING_SEARCHING)
    temper_progress_show (_ ("Searching: %d points tried, the best %d%% of the way"),
                          tuning->n_tries, (int)(100 * tuning->nearness));
  else if (tuning->stage == TEMPER_TUNING_SHRINKING)
    temper_progress_show (_ ("Making the change smaller: %d points tried"), tuning->n_tries);
  else
    temper_progress_show ("%s", _ ("Checking on other seeds"));
}

static void
print_values (FILE *out, const TemperDesign *design, const double *values)
{
  for (int i = 0; i < design->n_factors; i++) {
    const TemperFactor *factor = &design->factors[i];
    if (values[i] == factor->present)
      fprintf (out, _ ("  %s: %s, unchanged\n"), factor->path, temper_digits (values[i]).text);
    else if (isnan (factor->present))
      fprintf (out, "  %s: %s\n", factor->path, temper_digits (values[i]).text);
    else
      fprintf (out, _ ("  %s: %s, was %s\n"), factor->path, temper_digits (values[i]).text,
               temper_digits (factor->present).text);
  }
}

static void
print_verdicts (FILE *out, const TemperModel *model, const TemperVerdict *verdicts)
{
  for (int i = 0; i < model->n_expectations; i++) {
    fputs ("  ", out);
    temper_batch_print_verdict (out, &model->expectations[i], verdicts[i]);
  }
}

static void
print_tuning (const Command *self, const TemperTuning *tuning)
{
  const TemperModel *model = temper_subject_model (self->subject);
  FILE *out = temper_output_is_standard (&self->output) ? stderr : stdout;

  fprintf (
      out, "%s\n",
      tuning->is_met
          ? _ ("These values meet the expectations:")
          : _ ("No values were found that meet the expectations, so nothing is written. The closest:"));
  print_values (out, self->design, tuning->values);
  fprintf (out, _ ("On seeds 1 to %d, which the search used:\n"), self->design->n_seeds);
  print_verdicts (out, model, tuning->searched);
  fprintf (out, _ ("On seeds %d to %d, which it did not:\n"), tuning->first_checked_seed,
           tuning->first_checked_seed + tuning->checked->n_tried - 1);
  print_verdicts (out, model, tuning->checked);
}

static TemperExit
write_answer (Command *self, const TemperTuning *tuning)
{
  g_autoptr (TemperEdit) edit = temper_edit_new (temper_subject_source (self->subject)->text);

  temper_subject_write (self->subject, temper_subject_overrides (self->subject), edit);
  temper_tuning_apply (tuning, self->design, self->subject, edit);
  if (!temper_rewrite (&self->output, temper_subject_model (self->subject), temper_edit_text (edit),
                       &self->encoding))
    return TEMPER_EXIT_BAD;
  return TEMPER_EXIT_DONE;
}

static TemperExit
search (Command *self)
{
  g_autoptr (TemperTuner) tuner = temper_tuner_start (self->subject, self->design, self->n_jobs);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  TemperTuning tuning;
  TemperWorkState state;

  while ((state = temper_tuner_poll (tuner, TEMPER_POLL_SECONDS, &tuning)) == TEMPER_WORK_RUNNING) {
    show_progress (&tuning);
    if (temper_interruption_has_come ())
      temper_tuner_cancel (tuner);
  }
  temper_progress_hide ();
  if (state == TEMPER_WORK_CANCELLED)
    return TEMPER_EXIT_BAD;
  if (state == TEMPER_WORK_FAILED) {
    temper_tuner_report_fault (tuner, diagnostics);
    return temper_cli_report (diagnostics);
  }
  print_tuning (self, &tuning);
  return tuning.is_met ? write_answer (self, &tuning) : TEMPER_EXIT_UNMET;
}

TemperExit
temper_command_tune (int argc, char **argv)
{
  g_auto (Command) command = { .design = temper_design_new () };
  g_autofree char *path = parse_options (&command, argc, argv);
  TemperOutput *output = &command.output;

  command.design->n_seeds = TEMPER_USUAL_SEEDS;
  if (!path || !temper_batch_counts (&command.options, &command.design->n_seeds, &command.n_jobs))
    return TEMPER_EXIT_BAD;
  if (!output->path)
    return temper_cli_fail (_ ("“tune” writes a scenario. Add “--output -” or “--output FILE”."));
  if (prepare (&command, path) != TEMPER_EXIT_DONE)
    return TEMPER_EXIT_BAD;
  temper_interruption_catch ();
  if (!temper_outputs_open (output, 1, temper_subject_model (command.subject)))
    return TEMPER_EXIT_BAD;
  return search (&command);
}
