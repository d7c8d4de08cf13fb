#include "cli/batch.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/i18n.h"
#include "experiment/work.h"
#include "scenario/load.h"

static atomic_int caught_signal;
static bool shows_progress;

void
temper_batch_options_clear (TemperBatchOptions *self)
{
  g_strfreev (self->overrides);
  g_strfreev (self->varied);
  g_free (self->seeds);
  g_free (self->jobs);
}

bool
temper_batch_counts (const TemperBatchOptions *self, int *n_seeds, int *n_jobs)
{
  return temper_cli_count ("--seeds", self->seeds, 1, TEMPER_MOST_SEEDS, n_seeds) &&
         temper_cli_count ("--jobs", self->jobs, 1, TEMPER_MOST_JOBS, n_jobs);
}

TemperSubject *
temper_batch_load_encoded (const TemperBatchOptions *self, const char *path,
                           TemperEncoding *encoding, TemperDiagnostics *diagnostics)
{
  const TemperLoadOptions options = { .overrides = (const char *const *)self->overrides };
  g_autofree char *text = temper_text_read (path, encoding, diagnostics);
  g_autoptr (TemperModel) model =
      text ? temper_load_text (path, text, &options, diagnostics) : NULL;

  return model ? temper_subject_new (model, options.overrides) : NULL;
}

TemperSubject *
temper_batch_load (const TemperBatchOptions *self, const char *path, TemperDiagnostics *diagnostics)
{
  TemperEncoding encoding;

  return temper_batch_load_encoded (self, path, &encoding, diagnostics);
}

bool
temper_batch_vary (const TemperBatchOptions *self, TemperDesign *design,
                   const TemperSubject *subject, TemperDiagnostics *diagnostics)
{
  bool is_sound = true;

  for (int i = 0; self->varied && self->varied[i]; i++)
    is_sound &= temper_design_parse_factor (design, subject, self->varied[i], diagnostics);
  return is_sound;
}

/* Scripts read these lines, so they are not translated. */
void
temper_batch_print_verdict (FILE *out, const TemperProbe *expectation, TemperVerdict verdict)
{
  fprintf (out, "%s: %s, %d of %d seeds (%s%%, needs %s%%)", expectation->name,
           verdict.passes ? "pass" : "FAIL", verdict.n_met, verdict.n_tried,
           temper_digits (round (1000.0 * verdict.n_met / verdict.n_tried) / 10).text,
           temper_digits (100 * expectation->share_of_seeds).text);
  if (verdict.failing_seed != 0)
    fprintf (out, ", not on seed %d", verdict.failing_seed);
  fputc ('\n', out);
}

void
temper_progress_show (const char *format, ...)
{
  va_list arguments;

  if (!isatty (STDERR_FILENO))
    return;
  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  fprintf (stderr, "\r%s\033[K", line);
  shows_progress = true;
}

void
temper_progress_show_runs (int n_done, int n_runs, double seconds_left)
{
  if (isnan (seconds_left))
    temper_progress_show (_ ("%d of %d runs"), n_done, n_runs);
  else
    temper_progress_show (_ ("%d of %d runs, %s left"), n_done, n_runs,
                          temper_digits_time (ceil (seconds_left), 0).text);
}

void
temper_progress_hide (void)
{
  if (shows_progress)
    fputs ("\r\033[K", stderr);
  shows_progress = false;
}

static void
note_signal (int number)
{
  atomic_store (&caught_signal, number);
}

void
temper_interruption_catch (void)
{
  const struct sigaction action = { .sa_handler = note_signal,
                                    .sa_flags = SA_RESTART | SA_RESETHAND };

  sigaction (SIGINT, &action, NULL);
  sigaction (SIGTERM, &action, NULL);
}

bool
temper_interruption_has_come (void)
{
  return atomic_load (&caught_signal) != 0;
}

void
temper_interruption_pass_on (void)
{
  if (!temper_interruption_has_come ())
    return;
  fflush (stdout);
  raise (atomic_load (&caught_signal));
}
