#include "app/session.h"

#include "app/recompute.h"
#include "insight/salience.h"

/* A selection that names no thing moves to the first. One that is NULL stays empty. */
#define ANYONE ""

struct _TemperSession {
  GObject parent;
  TemperDocument *document;
  TemperRecompute *recompute;
  guint first_serial, wanted_serial, shown_serial, judged_serial;

  TemperPlayhead *playhead;
  double time;
  char *problems;
  TemperDiagnostics *diagnostics;
  double pace;
  bool hides_future, tunes_kind;

  /* By name, so that they outlast a change of the model. */
  char *selected, *pinned, *focused_gauge;
  char *awaited; /* to be selected once there is such a thing */
};

enum { RUN_CHANGED, PROGRESSED, JUDGED, MOVED, CHOSE, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TemperSession, temper_session, G_TYPE_OBJECT)

static void
replace_text (char **field, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*field);
  *field = copy;
}

static void
move_playhead (TemperSession *self, double seconds)
{
  const double step = temper_session_get_model (self)->step;

  self->time = temper_clamp (
      seconds, 0, (double)temper_trace_last_tick (temper_session_get_trace (self)) * step);
  temper_playhead_seek (self->playhead, temper_ticks (self->time, step));
}

static void
select_first (TemperSession *self)
{
  const TemperModel *model = temper_session_get_model (self);
  TemperThingId first = model->n_things > 0 ? model->in_file_order[0] : TEMPER_NONE;

  for (int i = 1; i < model->n_things && !temper_model_is_agent (model, first); i++)
    first = model->in_file_order[i];
  replace_text (&self->selected, first != TEMPER_NONE ? model->things[first].name : ANYONE);
}

static TemperThingId
find (TemperSession *self, const char *name)
{
  return self->playhead && name ? temper_model_find_thing (temper_session_get_model (self), name)
                                : TEMPER_NONE;
}

/* A run of an older text may still come first, and says nothing about the awaited thing. */
static void
settle_selection (TemperSession *self)
{
  const bool has_come = find (self, self->awaited) != TEMPER_NONE;

  if (has_come)
    replace_text (&self->selected, self->awaited);
  if (self->shown_serial == self->wanted_serial)
    replace_text (&self->awaited, NULL);
  if (self->selected && temper_session_get_selected (self) == TEMPER_NONE)
    select_first (self);
}

static void
take_diagnostics (TemperSession *self, TemperDiagnostics *diagnostics)
{
  g_clear_pointer (&self->diagnostics, temper_diagnostics_free);
  g_free (self->problems);
  self->diagnostics = diagnostics;
  self->problems = temper_diagnostics_to_text (diagnostics);
}

/* The old run stays on screen until the new one has reached the playhead. */
static void
adopt_if_ready (TemperSession *self, const TemperReport *report)
{
  const gint64 known = temper_trace_last_tick (report->trace);
  const bool is_ready =
      known >= temper_ticks (self->time, temper_trace_model (report->trace)->step) ||
      temper_trace_is_finished (report->trace);
  TemperPlayhead *playhead = known >= 0 && is_ready ? temper_playhead_new (report->trace) : NULL;

  if (!playhead)
    return;

  /* Views may still point into the old model until they have heard of the new one. */
  g_autoptr (TemperPlayhead) old = self->playhead;
  self->playhead = playhead;
  self->shown_serial = report->serial;
  move_playhead (self, self->time);
  settle_selection (self);
  g_signal_emit (self, signals[RUN_CHANGED], 0);
}

static void
on_report (TemperReport *report, void *data)
{
  TemperSession *self = data;

  if (report->serial < self->first_serial)
    return;
  if (report->trace && report->serial > self->shown_serial)
    adopt_if_ready (self, report);
  if (report->sources)
    temper_document_follow_includes (self->document, report->sources, report->trace != NULL);
  if (report->diagnostics) {
    take_diagnostics (self, g_steal_pointer (&report->diagnostics));
    self->judged_serial = report->serial;
    g_signal_emit (self, signals[JUDGED], 0);
  } else if (report->sources && temper_session_has_errors (self)) {
    /* The text loads, so errors that were mended need not stay until a long run ends. */
    take_diagnostics (self, temper_diagnostics_new ());
    g_signal_emit (self, signals[JUDGED], 0);
  }
  g_signal_emit (self, signals[PROGRESSED], 0);
}

static void
recompute (TemperSession *self)
{
  g_autofree char *text = temper_document_dup_text (self->document);
  g_autoptr (GHashTable) unsaved = temper_document_dup_unsaved (self->document);
  const char *const wanted[] = { self->selected ? self->selected : "",
                                 self->awaited ? self->awaited : "", self->pinned, NULL };

  self->wanted_serial = temper_recompute_start (
      self->recompute, temper_document_get_name (self->document), text, unsaved, wanted);
}

static void
on_loaded (TemperSession *self)
{
  g_autoptr (TemperPlayhead) old = g_steal_pointer (&self->playhead);

  replace_text (&self->selected, ANYONE);
  replace_text (&self->pinned, NULL);
  replace_text (&self->focused_gauge, NULL);
  replace_text (&self->awaited, NULL);
  take_diagnostics (self, temper_diagnostics_new ());
  self->time = 0;
  recompute (self);
  self->first_serial = self->wanted_serial;
  g_signal_emit (self, signals[RUN_CHANGED], 0);
  g_signal_emit (self, signals[JUDGED], 0);
}

static void
temper_session_finalize (GObject *object)
{
  TemperSession *self = TEMPER_SESSION (object);

  temper_recompute_free (self->recompute);
  g_clear_pointer (&self->playhead, temper_playhead_free);
  g_object_unref (self->document);
  g_free (self->problems);
  temper_diagnostics_free (self->diagnostics);
  g_free (self->awaited);
  g_free (self->selected);
  g_free (self->pinned);
  g_free (self->focused_gauge);
  G_OBJECT_CLASS (temper_session_parent_class)->finalize (object);
}

static void
temper_session_class_init (TemperSessionClass *class)
{
  static const char *const names[N_SIGNALS] = { "run-changed", "progressed", "judged", "moved",
                                                "chose" };

  G_OBJECT_CLASS (class)->finalize = temper_session_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TEMPER_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
temper_session_init (TemperSession *self)
{
  self->recompute = temper_recompute_new (on_report, self);
  take_diagnostics (self, temper_diagnostics_new ());
}

TemperSession *
temper_session_new (TemperDocument *document)
{
  TemperSession *self = g_object_new (TEMPER_TYPE_SESSION, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "edited", G_CALLBACK (recompute), self, G_CONNECT_SWAPPED);
  return self;
}

void
temper_session_watch (TemperSession *self, const char *signal_names, GCallback func, gpointer view)
{
  g_auto (GStrv) names = g_strsplit (signal_names, " ", -1);

  for (int i = 0; names[i]; i++)
    g_signal_connect_object (self, names[i], func, view, G_CONNECT_SWAPPED);
}

TemperDocument *
temper_session_get_document (TemperSession *self)
{
  return self->document;
}

TemperPlayhead *
temper_session_get_playhead (TemperSession *self)
{
  return self->playhead;
}

TemperTrace *
temper_session_get_trace (TemperSession *self)
{
  return self->playhead ? temper_playhead_trace (self->playhead) : NULL;
}

TemperSim *
temper_session_get_sim (TemperSession *self)
{
  return self->playhead ? temper_playhead_sim (self->playhead) : NULL;
}

const TemperModel *
temper_session_get_model (TemperSession *self)
{
  return self->playhead ? temper_trace_model (temper_session_get_trace (self)) : NULL;
}

bool
temper_session_is_current (TemperSession *self)
{
  return self->playhead && self->shown_serial == self->wanted_serial &&
         !temper_document_is_being_typed (self->document);
}

bool
temper_session_is_busy (TemperSession *self)
{
  return self->judged_serial != self->wanted_serial;
}

const char *
temper_session_get_problems (TemperSession *self)
{
  return self->problems;
}

const TemperDiagnostics *
temper_session_get_diagnostics (TemperSession *self)
{
  return self->diagnostics;
}

bool
temper_session_has_errors (TemperSession *self)
{
  return temper_diagnostics_count_errors (self->diagnostics) > 0;
}

double
temper_session_get_time (TemperSession *self)
{
  return self->time;
}

double
temper_session_get_lag (TemperSession *self)
{
  TemperSim *sim = temper_session_get_sim (self);

  return temper_clamp ((temper_sim_time (sim) - self->time) / temper_sim_model (sim)->step, 0, 1);
}

void
temper_session_seek (TemperSession *self, double seconds)
{
  if (!self->playhead)
    return;
  move_playhead (self, seconds);
  g_signal_emit (self, signals[MOVED], 0);
}

void
temper_session_seek_tick (TemperSession *self, gint64 tick)
{
  if (self->playhead)
    temper_session_seek (self, (double)tick * temper_session_get_model (self)->step);
}

bool
temper_session_is_at_end (TemperSession *self)
{
  const TemperTrace *trace = temper_session_get_trace (self);

  return !trace || (temper_trace_is_finished (trace) &&
                    temper_at_least (self->time, (double)temper_trace_last_tick (trace) *
                                                     temper_trace_model (trace)->step));
}

/* In a crowd not everyone is tracked, so choosing one may take another run. */
static void
choose (TemperSession *self, char **field, TemperThingId thing)
{
  const TemperModel *model = temper_session_get_model (self);

  if (find (self, *field) == thing)
    return;
  replace_text (field, thing != TEMPER_NONE ? model->things[thing].name : NULL);
  if (temper_model_is_agent (model, thing) &&
      !temper_trace_track (temper_session_get_trace (self), thing))
    recompute (self);
  g_signal_emit (self, signals[CHOSE], 0);
}

TemperThingId
temper_session_get_selected (TemperSession *self)
{
  return find (self, self->selected);
}

void
temper_session_select (TemperSession *self, TemperThingId thing)
{
  replace_text (&self->awaited, NULL);
  choose (self, &self->selected, thing);
}

void
temper_session_select_name (TemperSession *self, const char *name)
{
  replace_text (&self->awaited, name);
  recompute (self);
}

TemperThingId
temper_session_get_pinned (TemperSession *self)
{
  return find (self, self->pinned);
}

void
temper_session_pin (TemperSession *self, TemperThingId agent)
{
  choose (self, &self->pinned, agent);
}

int
temper_session_get_focused_gauge (TemperSession *self)
{
  const TemperThingId selected = temper_session_get_selected (self);

  if (selected == TEMPER_NONE || !self->focused_gauge)
    return TEMPER_NONE;
  return temper_blueprint_find_gauge (temper_session_get_model (self)->things[selected].blueprint,
                                      self->focused_gauge);
}

void
temper_session_focus_gauge (TemperSession *self, const char *name)
{
  if (g_strcmp0 (name, self->focused_gauge) == 0)
    return;
  replace_text (&self->focused_gauge, name);
  g_signal_emit (self, signals[CHOSE], 0);
}

bool
temper_session_get_tunes_kind (TemperSession *self)
{
  return self->tunes_kind;
}

void
temper_session_set_tunes_kind (TemperSession *self, bool tunes_kind)
{
  self->tunes_kind = tunes_kind;
  g_signal_emit (self, signals[CHOSE], 0);
}

double
temper_session_get_pace (TemperSession *self)
{
  return self->pace;
}

void
temper_session_set_pace (TemperSession *self, double pace)
{
  self->pace = pace;
}

bool
temper_session_get_hides_future (TemperSession *self)
{
  return self->hides_future;
}

void
temper_session_set_hides_future (TemperSession *self, bool hides)
{
  self->hides_future = hides;
  g_signal_emit (self, signals[CHOSE], 0);
}
