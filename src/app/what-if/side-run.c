#include "app/what-if/side-run.h"

#include "app/session/recompute.h"

struct TemperSideRun {
  TemperSession *session;
  void (*func) (gpointer);
  gpointer data;
  TemperRecompute *recompute;
  guint serial;

  TemperScript *script;
  guint64 seed;
  char *tracked; /* the names that were last asked for, between spaces */
  TemperTrace *trace;
  TemperPlayhead *playhead;
  char *problem;
};

static void
take_trace (TemperSideRun *self, TemperTrace *trace)
{
  G_GNUC_UNUSED g_autoptr (TemperTrace) old = self->trace;

  self->trace = trace ? temper_trace_ref (trace) : NULL;
}

static void
on_report (TemperReport *report, void *data)
{
  TemperSideRun *self = data;

  if (report->serial != self->serial)
    return;
  if (report->trace && temper_trace_last_tick (report->trace) >= 0)
    take_trace (self, report->trace);
  else if (report->diagnostics && temper_diagnostics_count (report->diagnostics) > 0)
    self->problem = g_strdup (temper_diagnostics_get (report->diagnostics, 0)->message);
  if (report->playhead) {
    g_clear_pointer (&self->playhead, temper_playhead_free);
    self->playhead = g_steal_pointer (&report->playhead);
  }
  self->func (self->data);
}

TemperSideRun *
temper_side_run_new (TemperSession *session, void (*func) (gpointer), gpointer data)
{
  TemperSideRun *self = g_new (TemperSideRun, 1);

  *self = (TemperSideRun){ session, func, data, temper_recompute_new (on_report, self) };
  return self;
}

static void
let_go (TemperSideRun *self)
{
  self->serial = temper_recompute_stop (self->recompute);
  g_clear_pointer (&self->script, temper_script_unref);
  g_clear_pointer (&self->tracked, g_free);
  g_clear_pointer (&self->trace, temper_trace_unref);
  g_clear_pointer (&self->playhead, temper_playhead_free);
  g_clear_pointer (&self->problem, g_free);
}

void
temper_side_run_free (TemperSideRun *self)
{
  let_go (self);
  temper_recompute_free (self->recompute);
  g_free (self);
}

static const char *
name_of (TemperSession *session, TemperThingId thing)
{
  return thing != TEMPER_NONE ? temper_session_get_model (session)->things[thing].name : "";
}

static bool
tracks_all (const TemperTrace *trace, const char *const *names)
{
  const TemperModel *model = temper_trace_model (trace);

  for (; *names; names++)
    if (temper_model_is_agent (model, temper_model_find_thing (model, *names)) &&
        !temper_trace_track_named (trace, *names))
      return false;
  return true;
}

static void
start (TemperSideRun *self, const char *const *wanted)
{
  g_autofree char *seed = g_strdup_printf ("seed=%" G_GUINT64_FORMAT, self->seed);
  const char *const overrides[] = { seed, NULL };
  const TemperOrder order = { temper_document_get_name (
                                  temper_session_get_document (self->session)),
                              self->script->text, self->script->includes, wanted, overrides };

  g_clear_pointer (&self->problem, g_free);
  temper_recompute_aim (self->recompute, temper_session_get_time (self->session));
  self->serial = temper_recompute_start (self->recompute, &order);
}

static void
take_script (TemperSideRun *self, TemperScript *script, guint64 seed)
{
  TemperTrace *shown = temper_session_get_trace (self->session);

  let_go (self);
  self->script = script ? temper_script_ref (script) : NULL;
  self->seed = seed;
  if (script && shown && temper_trace_is_finished (shown) &&
      temper_trace_model (shown)->seed == seed &&
      temper_script_made (script, temper_trace_model (shown)))
    take_trace (self, shown);
}

void
temper_side_run_follow (TemperSideRun *self, TemperScript *script, guint64 seed)
{
  const char *const wanted[] = {
    name_of (self->session, temper_session_get_selected (self->session)),
    name_of (self->session, temper_session_get_pinned (self->session)), NULL
  };
  g_autofree char *names = g_strjoinv (" ", (char **)wanted);

  if (script != self->script || (script && seed != self->seed))
    take_script (self, script, seed);
  if (!script || (self->trace && tracks_all (self->trace, wanted)) ||
      g_strcmp0 (names, self->tracked) == 0)
    return;
  g_free (self->tracked);
  self->tracked = g_steal_pointer (&names);
  start (self, wanted);
}

TemperTrace *
temper_side_run_get_trace (const TemperSideRun *self)
{
  return self->trace;
}

TemperPlayhead *
temper_side_run_seek (TemperSideRun *self)
{
  const double time = temper_session_get_time (self->session);

  if (!self->playhead && self->trace && temper_trace_is_finished (self->trace))
    self->playhead = temper_playhead_new (self->trace);
  if (self->playhead)
    temper_playhead_seek (self->playhead,
                          temper_ticks (time, temper_trace_model (self->trace)->step));
  return self->playhead;
}

const char *
temper_side_run_get_problem (const TemperSideRun *self)
{
  return self->problem;
}
