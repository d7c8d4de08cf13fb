#include "paint/report/contents.h"

#include "base/i18n.h"
#include "scenario/departures.h"
#include "scenario/load.h"

typedef struct {
  TemperTrace *trace;
  TemperStory *story;
} Listeners;

static void
keep_line (const TemperStoryLine *line, void *data)
{
  TemperReportContents *self = data;
  TemperStoryLine copy = *line;

  if (self->n_story_lines++ >= TEMPER_REPORT_STORY_LINES)
    return;
  copy.text = temper_arena_strdup (self->arena, line->text);
  g_array_append_val (self->story, copy);
}

static void
on_event (const TemperEvent *event, void *data)
{
  const Listeners *listeners = data;

  temper_story_add (listeners->story, event);
  temper_trace_add_event (event, listeners->trace);
}

static bool
play (TemperReportContents *self, GCancellable *cancellable, TemperDiagnostics *diagnostics)
{
  TemperModel *model = temper_subject_model (self->subject);
  g_autoptr (TemperSim) sim = temper_sim_new (model, model->seed, NULL, diagnostics);

  if (!sim)
    return false;

  g_autoptr (TemperTrace) trace = temper_trace_new (model, sim, NULL, 0);
  g_autoptr (TemperStory) story = temper_story_new (model, keep_line, self);
  Listeners listeners = { trace, story };
  temper_sim_set_sink (sim, on_event, &listeners);
  while (temper_sim_tick (sim) < model->last_tick && !g_cancellable_is_cancelled (cancellable) &&
         temper_sim_step (sim)) {
    temper_trace_add_tick (trace, sim);
    temper_probes_observe_measures (self->probes, sim);
  }
  temper_sim_report_fault (sim, diagnostics);
  if (temper_sim_has_fault (sim) || g_cancellable_is_cancelled (cancellable))
    return false;
  temper_story_finish (story);
  temper_trace_finish (trace);
  self->end = temper_playhead_new (trace);
  if (self->end)
    temper_playhead_seek (self->end, model->last_tick);
  else
    temper_error_at (diagnostics, (TemperPlace){ 0 },
                     _ ("There is not enough memory to draw the report."));
  return self->end != NULL;
}

/* Overrides act as if the file said so, and so they are listed as if it did. */
static GPtrArray *
find_departures (const TemperSubject *subject)
{
  const char *const *overrides = temper_subject_overrides (subject);
  const TemperSource *source = temper_subject_source (subject);
  g_autoptr (TemperEdit) edit = temper_edit_new (source->text);
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  g_autoptr (TemperModel) written =
      overrides[0] && temper_subject_write (subject, overrides, edit)
          ? temper_load_text (source->path, temper_edit_text (edit), NULL, ignored)
          : NULL;

  return temper_departures (written ? written : temper_subject_model (subject),
                            TEMPER_REPORT_SETTINGS + 1);
}

TemperReportContents *
temper_report_gather (TemperSubject *subject, int n_seeds, int n_jobs, GCancellable *cancellable,
                      TemperDiagnostics *diagnostics)
{
  const TemperModel *model = temper_subject_model (subject);
  TemperReportContents *self = g_new (TemperReportContents, 1);
  /* A fault on another seed is told in the report. */
  g_autoptr (TemperDiagnostics) faults = temper_diagnostics_new ();

  *self = (TemperReportContents){
    subject,
    model,
    .probes = temper_probes_new (model),
    .story = g_array_new (FALSE, FALSE, sizeof (TemperStoryLine)),
    .n_seeds = n_seeds,
    .departures = find_departures (subject),
    .arena = temper_arena_new (),
  };
  if (play (self, cancellable, diagnostics))
    self->mark = temper_mark_subject (subject, n_seeds, n_jobs, cancellable, faults);
  if (!self->mark || g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&self, temper_report_contents_free);
  return self;
}

void
temper_report_contents_free (TemperReportContents *self)
{
  g_clear_pointer (&self->end, temper_playhead_free);
  g_clear_pointer (&self->mark, temper_mark_free);
  temper_probes_free (self->probes);
  g_array_unref (self->story);
  g_ptr_array_unref (self->departures);
  temper_arena_free (self->arena);
  g_free (self);
}
