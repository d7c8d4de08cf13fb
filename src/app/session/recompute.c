#include "app/session/recompute.h"

#include <stdatomic.h>

#include "scenario/load.h"
#include "scenario/timeline-edit.h"

/* A run shorter than this is reported once, whole, so that nothing flickers while a slider moves.
 */
#define REPORT_GAP (50 * G_TIME_SPAN_MILLISECOND)

/* Running fewer thing-ticks than this again takes less time than a report’s gap. */
enum { MOST_WANTED = 8, LEAST_WORTH_RESUMING = 100000 };

struct TemperRecompute {
  TemperReportFunc func;
  void *data;
  GThreadPool *pool;
  atomic_uint latest; /* the serial that is still wanted */
  _Atomic double aim;
};

typedef struct {
  guint serial;
  char *path, *text;
  char **wanted, **overrides;
  GHashTable *unsaved;
  TemperTrace *earlier;
  GPtrArray *sources;
  TemperModel *model;
  TemperTrace *trace;
  TemperSim *sim;
  TemperPlayhead *playhead;
  bool has_passed_aim;
  TemperDiagnostics *diagnostics;
} Job;

typedef struct {
  TemperRecompute *owner;
  TemperReport report;
} Letter;

static void
job_free (Job *job)
{
  g_clear_pointer (&job->trace, temper_trace_unref);
  g_clear_pointer (&job->sim, temper_sim_free);
  g_clear_pointer (&job->playhead, temper_playhead_free);
  g_clear_pointer (&job->earlier, temper_trace_unref);
  g_clear_pointer (&job->model, temper_model_unref);
  g_clear_pointer (&job->diagnostics, temper_diagnostics_free);
  g_clear_pointer (&job->sources, g_ptr_array_unref);
  g_hash_table_unref (job->unsaved);
  g_free (job->path);
  g_free (job->text);
  g_strfreev (job->wanted);
  g_strfreev (job->overrides);
  g_free (job);
}

static gboolean
deliver (gpointer data)
{
  Letter *letter = data;

  if (letter->owner->func)
    letter->owner->func (&letter->report, letter->owner->data);
  g_clear_pointer (&letter->report.trace, temper_trace_unref);
  g_clear_pointer (&letter->report.playhead, temper_playhead_free);
  g_clear_pointer (&letter->report.diagnostics, temper_diagnostics_free);
  g_clear_pointer (&letter->report.sources, g_ptr_array_unref);
  g_atomic_rc_box_release (letter->owner);
  g_free (letter);
  return G_SOURCE_REMOVE;
}

/* Not at idle priority, which a window that is playing can starve. */
static void
post (TemperRecompute *self, Job *job, bool is_last)
{
  Letter *letter = g_new (Letter, 1);

  *letter = (Letter){ g_atomic_rc_box_acquire (self),
                      { job->serial, job->trace ? temper_trace_ref (job->trace) : NULL } };
  letter->report.playhead = g_steal_pointer (&job->playhead);
  letter->report.sources = g_steal_pointer (&job->sources);
  if (is_last)
    letter->report.diagnostics = g_steal_pointer (&job->diagnostics);
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver, letter, NULL);
}

static void
on_event (const TemperEvent *event, void *data)
{
  Job *job = data;

  temper_trace_add_event (event, job->trace);
  if (event->kind == TEMPER_EVENT_WARNING)
    temper_sim_report_warning (job->sim, event, job->diagnostics);
}

static bool
load (Job *job)
{
  const TemperLoadOptions options = { .overrides = (const char *const *)job->overrides,
                                      .keeps_declarations = true,
                                      .unsaved = job->unsaved,
                                      .sources = job->sources };

  job->model = temper_load_text (job->path, job->text, &options, job->diagnostics);
  return job->model != NULL;
}

static bool
prepare (Job *job, TemperDiagnostics *diagnostics)
{
  TemperThingId wanted[MOST_WANTED];
  int n_wanted = 0;

  g_clear_pointer (&job->trace, temper_trace_unref);
  g_clear_pointer (&job->sim, temper_sim_free);
  job->has_passed_aim = false;
  job->sim = temper_sim_new (job->model, job->model->seed, NULL, diagnostics);
  if (!job->sim)
    return false;
  for (; n_wanted < MOST_WANTED && job->wanted[n_wanted]; n_wanted++)
    wanted[n_wanted] = temper_model_find_thing (job->model, job->wanted[n_wanted]);
  job->trace = temper_trace_new (job->model, job->sim, wanted, n_wanted);
  return true;
}

static bool
resume (Job *job)
{
  const TemperModel *model = job->model;
  const gint64 least = LEAST_WORTH_RESUMING / MAX (model->n_things, 1) + 1;

  if (!job->earlier || temper_trace_last_tick (job->earlier) < least)
    return false;

  const gint64 first_change =
      temper_timeline_first_change (temper_trace_model (job->earlier), model);
  return first_change >= least && prepare (job, NULL) && temper_sim_step (job->sim) &&
         temper_trace_resume (job->trace, job->sim, job->earlier, first_change);
}

/* Asking for the latest event makes its neighbours again here, rather than on the main thread. */
static void
watch_for_aim (TemperRecompute *self, Job *job)
{
  if (job->has_passed_aim || !temper_at_least (temper_sim_time (job->sim), self->aim))
    return;
  job->has_passed_aim = true;
  job->playhead = temper_playhead_new_at (job->trace, temper_sim_state (job->sim));
  if (job->playhead)
    temper_journal_event (temper_playhead_journal (job->playhead),
                          temper_playhead_next_event (job->playhead) - 1);
}

/* A superseded run goes on to its next report, or an unbroken drag would never show anything. */
static bool
run_to_end (TemperRecompute *self, Job *job, bool is_quiet)
{
  gint64 next_report = g_get_monotonic_time () + REPORT_GAP;

  while (temper_sim_tick (job->sim) < job->model->last_tick && temper_sim_step (job->sim)) {
    temper_trace_add_tick (job->trace, job->sim);
    watch_for_aim (self, job);
    if (is_quiet && job->serial != self->latest)
      return false;
    if (is_quiet || g_get_monotonic_time () < next_report)
      continue;
    post (self, job, false);
    if (job->serial != self->latest)
      return false;
    next_report = g_get_monotonic_time () + REPORT_GAP;
  }
  temper_trace_finish (job->trace);
  if (!job->has_passed_aim && temper_trace_last_tick (job->trace) >= 0)
    job->playhead = temper_playhead_new (job->trace);
  return true;
}

/* False if it was superseded. */
static bool
run (TemperRecompute *self, Job *job)
{
  const bool is_resumed = resume (job);

  if (is_resumed && !run_to_end (self, job, false))
    return false;
  if (is_resumed)
    post (self, job, false);
  if (!prepare (job, job->diagnostics))
    return true;
  temper_sim_set_sink (job->sim, on_event, job);
  if (!run_to_end (self, job, is_resumed))
    return false;
  temper_sim_report_fault (job->sim, job->diagnostics);
  return true;
}

static void
work (gpointer data, gpointer owner)
{
  TemperRecompute *self = owner;
  Job *job = data;

  if (job->serial == self->latest && (!load (job) || run (self, job)))
    post (self, job, true);
  job_free (job);
}

TemperRecompute *
temper_recompute_new (TemperReportFunc func, void *data)
{
  TemperRecompute *self = g_atomic_rc_box_new0 (TemperRecompute);

  self->func = func;
  self->data = data;
  self->pool = g_thread_pool_new (work, self, 1, FALSE, NULL);
  return self;
}

void
temper_recompute_free (TemperRecompute *self)
{
  self->func = NULL;
  self->latest++;
  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_atomic_rc_box_release (self);
}

guint
temper_recompute_start (TemperRecompute *self, const TemperOrder *order)
{
  Job *job = g_new (Job, 1);
  const guint serial = ++self->latest;

  *job = (Job){ serial,
                g_strdup (order->path),
                g_strdup (order->text),
                g_strdupv ((char **)order->wanted),
                g_strdupv ((char **)order->overrides),
                g_hash_table_ref (order->unsaved),
                order->earlier ? temper_trace_ref (order->earlier) : NULL,
                g_ptr_array_new_with_free_func ((GDestroyNotify)temper_source_unref),
                .diagnostics = temper_diagnostics_new () };
  g_thread_pool_push (self->pool, job, NULL);
  return serial;
}

guint
temper_recompute_stop (TemperRecompute *self)
{
  return ++self->latest;
}

void
temper_recompute_aim (TemperRecompute *self, double seconds)
{
  self->aim = seconds;
}
