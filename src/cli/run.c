#include "base/i18n.h"
#include "cli/output.h"
#include "experiment/emotionml.h"
#include "experiment/probes.h"
#include "insight/lint/lint.h"
#include "insight/story.h"
#include "paint/export.h"
#include "run/csv.h"

enum { CSV, EVENTS, EMOTIONML, CHART, PICTURE, N_OUTPUTS };

typedef struct {
  char *seed, *duration, *every;
  char **overrides, **watched;
  gboolean is_quiet;
  TemperOutput outputs[N_OUTPUTS];

  TemperDiagnostics *diagnostics;
  TemperModel *model;
  TemperSim *sim;
  TemperColumns *columns;
  TemperEmotionml *emotionml;
  gint64 ticks_per_row;
  TemperStory *story;
  TemperProbes *probes;
  TemperRunLint *lint;
  TemperTrace *trace;
  GString *line;
} Run;

static void
run_clear (Run *self)
{
  for (int i = 0; i < N_OUTPUTS; i++)
    temper_output_clear (&self->outputs[i]);
  g_free (self->seed);
  g_free (self->duration);
  g_free (self->every);
  g_strfreev (self->overrides);
  g_strfreev (self->watched);
  g_clear_pointer (&self->story, temper_story_free);
  g_clear_pointer (&self->probes, temper_probes_free);
  g_clear_pointer (&self->lint, temper_run_lint_free);
  g_clear_pointer (&self->trace, temper_trace_unref);
  g_clear_pointer (&self->columns, temper_columns_free);
  g_clear_pointer (&self->emotionml, temper_emotionml_free);
  g_clear_pointer (&self->sim, temper_sim_free);
  g_clear_pointer (&self->model, temper_model_unref);
  temper_diagnostics_free (self->diagnostics);
  g_string_free (self->line, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

/* Options are taken as file names, which GLib passes on as they are: as strings it would refuse
 * an accented name in the C locale. */
static char *
parse_options (Run *self, int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &self->seed, N_ ("Use this seed"), "N" },
    { "duration", 0, 0, G_OPTION_ARG_FILENAME, &self->duration,
      N_ ("Run for this long, such as 90s"), "T" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->overrides,
      N_ ("Change a setting; may be repeated"), N_ ("PATH=VALUE") },
    { "quiet", 'q', 0, G_OPTION_ARG_NONE, &self->is_quiet, N_ ("Do not print the story"), NULL },
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &self->outputs[CSV].path, N_ ("Write the readings"),
      N_ ("OUT") },
    { "watch", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->watched,
      N_ ("A column for --csv; may be repeated (default: all gauges)"), N_ ("EXPR") },
    { "every", 0, 0, G_OPTION_ARG_FILENAME, &self->every,
      N_ ("The time between rows of --csv and samples of --emotionml (default: a tick)"), "T" },
    { "events", 0, 0, G_OPTION_ARG_FILENAME, &self->outputs[EVENTS].path,
      N_ ("Write the events and their causes as CSV"), N_ ("OUT") },
    { "emotionml", 0, 0, G_OPTION_ARG_FILENAME, &self->outputs[EMOTIONML].path,
      N_ ("Write the emotions as traces in W3C EmotionML"), N_ ("OUT") },
    { "chart", 0, 0, G_OPTION_ARG_FILENAME, &self->outputs[CHART].path,
      N_ ("Draw the charts as PNG, SVG or PDF"), N_ ("OUT") },
    { "picture", 0, 0, G_OPTION_ARG_FILENAME, &self->outputs[PICTURE].path,
      N_ ("Draw the world at the end, likewise"), N_ ("OUT") },
    G_OPTION_ENTRY_NULL,
  };

  return temper_cli_parse_one (
      argc, argv, _ ("FILE"),
      _ ("Runs a scenario and prints its story. “-” as OUT is standard output."), entries);
}

static TemperExit
check_options (Run *self)
{
  if ((self->watched || (self->every && !self->outputs[EMOTIONML].path)) &&
      !self->outputs[CSV].path)
    return temper_cli_fail (
        _ ("--watch and --every shape the table of --csv. Add “--csv -” or “--csv FILE”."));
  if (!temper_output_check_image (&self->outputs[CHART]) ||
      !temper_output_check_image (&self->outputs[PICTURE]))
    return TEMPER_EXIT_BAD;
  for (int i = 0; i < N_OUTPUTS; i++)
    self->is_quiet |= temper_output_is_standard (&self->outputs[i]);
  return TEMPER_EXIT_DONE;
}

static void
prepare_sampling (Run *self)
{
  g_autofree char *every = g_utf8_make_valid (self->every ? self->every : "1", -1);
  double seconds = 0;

  if (temper_number_parse (every, TEMPER_UNIT_SECONDS, &seconds) != TEMPER_NUMBER_OK ||
      seconds <= 0)
    temper_error_at (self->diagnostics, (TemperPlace){ 0 },
                     _ ("--every takes a duration above 0, such as 5s, and “%s” is none."), every);
  self->ticks_per_row = self->every ? MAX (temper_ticks (seconds, self->model->step), 1) : 1;
  if (self->outputs[CSV].path)
    self->columns =
        temper_columns_new (self->model, (const char *const *)self->watched, self->diagnostics);
}

static void
print_story_line (const TemperStoryLine *line, void *data)
{
  const Run *self = data;

  printf ("%s %s\n", temper_digits_time ((double)line->tick * self->model->step, 0).text,
          line->text);
}

static void
write_line (Run *self, int output)
{
  temper_output_write (&self->outputs[output], self->line->str, self->line->len);
  g_string_truncate (self->line, 0);
}

static void
write_emotionml (const GString *text, void *output)
{
  temper_output_write (output, text->str, text->len);
}

static void
on_event (const TemperEvent *event, void *data)
{
  Run *self = data;

  temper_run_lint_add_event (event, self->lint);
  if (self->story)
    temper_story_add (self->story, event);
  if (self->trace)
    temper_trace_add_event (event, self->trace);
  if (self->outputs[EVENTS].file) {
    temper_csv_append_event (self->line, self->model, event);
    write_line (self, EVENTS);
  }
  if (event->kind == TEMPER_EVENT_WARNING)
    temper_sim_report_warning (self->sim, event, self->diagnostics);
}

static void
begin (Run *self)
{
  if (!self->is_quiet) {
    self->story = temper_story_new (self->model, print_story_line, self);
    self->probes = temper_probes_new (self->model);
  }
  if (self->outputs[CHART].path || self->outputs[PICTURE].path)
    self->trace = temper_trace_new (self->model, self->sim, NULL, 0);
  if (self->outputs[EVENTS].file) {
    g_string_append (self->line, TEMPER_EVENTS_HEADER);
    write_line (self, EVENTS);
  }
  if (self->columns) {
    temper_columns_append_header (self->columns, self->line);
    write_line (self, CSV);
  }
  if (self->outputs[EMOTIONML].file)
    self->emotionml = temper_emotionml_new (self->model, self->ticks_per_row, write_emotionml,
                                            &self->outputs[EMOTIONML]);
  self->lint = temper_run_lint_new (self->model);
  temper_sim_set_sink (self->sim, on_event, self);
  if (!self->story && !self->trace && !self->outputs[EVENTS].file)
    temper_sim_narrow_sink (self->sim,
                            TEMPER_DITHERING_EVENTS | TEMPER_EVENTS_OF (TEMPER_EVENT_WARNING));
}

static void
observe_tick (Run *self)
{
  if (self->trace)
    temper_trace_add_tick (self->trace, self->sim);
  if (self->probes)
    temper_probes_observe_measures (self->probes, self->sim);
  if (self->emotionml)
    temper_emotionml_observe (self->emotionml, self->sim);
  if (self->columns && temper_sim_tick (self->sim) % self->ticks_per_row == 0) {
    temper_columns_append_row (self->columns, self->sim, self->line);
    if (!temper_sim_has_fault (self->sim))
      write_line (self, CSV);
  }
}

static void
print_measures (const Run *self)
{
  for (int i = 0; i < self->model->n_measures; i++) {
    const double value = temper_probes_measure (self->probes, i);
    printf ("%s%s: %s\n", i == 0 ? "\n" : "", self->model->measures[i].name,
            isnan (value) ? _ ("never") : temper_digits (value).text);
  }
}

static bool
write_image (Run *self, int index)
{
  TemperOutput *output = &self->outputs[index];

  if (!output->path)
    return true;
  temper_trace_finish (self->trace);

  const TemperImageFormat format = temper_output_image_format (output);
  g_autoptr (GBytes) image = index == CHART ? temper_export_chart (self->trace, format)
                                            : temper_export_picture (self->trace, format);
  return temper_output_put_image (output, image);
}

/* NULL while all is written. */
static TemperOutput *
find_failed_output (Run *self)
{
  for (int i = CSV; i <= EMOTIONML; i++)
    if (self->outputs[i].failure != 0)
      return &self->outputs[i];
  return NULL;
}

/* The rows up to a fault are kept, since they show what led to it. */
static TemperExit
finish (Run *self)
{
  const bool is_whole =
      temper_sim_tick (self->sim) == self->model->last_tick && !temper_sim_has_fault (self->sim);
  bool is_written = temper_output_close (&self->outputs[CSV]);

  is_written &= temper_output_close (&self->outputs[EVENTS]);
  if (self->emotionml)
    temper_emotionml_finish (self->emotionml);
  is_written &= temper_output_close (&self->outputs[EMOTIONML]);
  if (self->story)
    temper_story_finish (self->story);
  if (is_whole && self->probes)
    print_measures (self);
  if (is_whole)
    is_written = is_written && write_image (self, CHART) && write_image (self, PICTURE);
  temper_run_lint_report_dithering (self->lint, self->diagnostics);
  if (is_whole && !self->is_quiet)
    temper_run_lint_report_unused (self->lint, NULL, self->diagnostics);
  temper_sim_report_fault (self->sim, self->diagnostics);
  return temper_cli_report (self->diagnostics) == TEMPER_EXIT_DONE && is_written ? TEMPER_EXIT_DONE
                                                                                 : TEMPER_EXIT_BAD;
}

TemperExit
temper_command_run (int argc, char **argv)
{
  g_auto (Run) run = { .diagnostics = temper_diagnostics_new (), .line = g_string_new (NULL) };
  g_autofree char *path = parse_options (&run, argc, argv);

  if (!path || check_options (&run) != TEMPER_EXIT_DONE)
    return TEMPER_EXIT_BAD;
  run.model = temper_cli_load (path, run.overrides, run.seed, run.duration, run.diagnostics);
  if (!run.model)
    return temper_cli_report (run.diagnostics);
  prepare_sampling (&run);
  run.sim = temper_sim_new (run.model, run.model->seed, NULL, run.diagnostics);
  if (temper_diagnostics_count_errors (run.diagnostics) > 0)
    return temper_cli_report (run.diagnostics);
  if (!temper_outputs_open (run.outputs, N_OUTPUTS, run.model))
    return TEMPER_EXIT_BAD;

  begin (&run);
  while (temper_sim_tick (run.sim) < run.model->last_tick && !find_failed_output (&run) &&
         temper_sim_step (run.sim))
    observe_tick (&run);

  /* The other outputs are cut short too, and must not replace older files. */
  TemperOutput *failed = find_failed_output (&run);
  if (failed) {
    temper_output_close (failed);
    return TEMPER_EXIT_BAD;
  }
  return finish (&run);
}
