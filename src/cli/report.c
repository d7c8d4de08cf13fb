#include "paint/report/report.h"

#include "base/i18n.h"
#include "cli/batch.h"
#include "cli/output.h"

typedef struct {
  TemperBatchOptions batch;
  char *seed;
  TemperOutput output;
} Options;

static void
options_clear (Options *self)
{
  temper_batch_options_clear (&self->batch);
  temper_output_clear (&self->output);
  g_free (self->seed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static TemperExit
check_options (const Options *self)
{
  if (!self->output.path)
    return temper_cli_fail (_ ("Say where the report goes, as in “--output report.pdf”."));
  if (temper_output_image_format (&self->output) != TEMPER_IMAGE_PDF &&
      !temper_output_is_standard (&self->output))
    return temper_cli_fail (_ ("A report is a PDF, which “%s” is not. End the name in .pdf."),
                            self->output.path);
  return TEMPER_EXIT_DONE;
}

static void
add_seed_to_overrides (Options *self)
{
  g_autoptr (GStrvBuilder) overrides = g_strv_builder_new ();
  g_autofree char *seed = g_strconcat ("seed=", self->seed, NULL);

  if (self->batch.overrides)
    g_strv_builder_addv (overrides, (const char **)self->batch.overrides);
  g_strv_builder_add (overrides, seed);
  g_strfreev (self->batch.overrides);
  self->batch.overrides = g_strv_builder_end (overrides);
}

TemperExit
temper_command_report (int argc, char **argv)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output.path, N_ ("Write the PDF here"),
      N_ ("OUT") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &options.seed, N_ ("Show the run with this seed"), "N" },
    { "seeds", 0, 0, G_OPTION_ARG_FILENAME, &options.batch.seeds,
      N_ ("Try the expectations on seeds 1 to N (default: 20)"), "N" },
    TEMPER_BATCH_ENTRIES (options.batch),
    G_OPTION_ENTRY_NULL,
  };
  g_autofree char *path = temper_cli_parse_one (
      argc, argv, _ ("FILE"),
      _ ("Writes a scenario’s scene, charts, expectations, settings and story as a PDF."), entries);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  int n_seeds = TEMPER_USUAL_SEEDS;
  int n_jobs = 0;

  if (!path || check_options (&options) != TEMPER_EXIT_DONE ||
      !temper_batch_counts (&options.batch, &n_seeds, &n_jobs))
    return TEMPER_EXIT_BAD;
  if (options.seed)
    add_seed_to_overrides (&options);

  g_autoptr (TemperSubject) subject = temper_batch_load (&options.batch, path, diagnostics);
  if (subject && !temper_outputs_open (&options.output, 1, temper_subject_model (subject)))
    return TEMPER_EXIT_BAD;

  g_autoptr (GBytes) pdf =
      subject ? temper_report_write (subject, n_seeds, n_jobs, NULL, diagnostics) : NULL;
  if (temper_cli_report (diagnostics) != TEMPER_EXIT_DONE || !pdf)
    return TEMPER_EXIT_BAD;
  return temper_output_put_bytes (&options.output, pdf) ? TEMPER_EXIT_DONE : TEMPER_EXIT_BAD;
}
