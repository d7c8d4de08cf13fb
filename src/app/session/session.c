/* The session's run and its playhead. */

#include "app/session/session-parts.h"

enum { RUN_CHANGED, PROGRESSED, JUDGED, MOVED, CHOSE, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TemperSession, temper_session, G_TYPE_OBJECT)

static void
move_playhead (TemperSession *self, double seconds)
{
  const double step = temper_session_get_model (self)->step;

  self->time = temper_clamp (
      seconds, 0, (double)temper_trace_last_tick (temper_session_get_trace (self)) * step);
  temper_playhead_seek (self->playhead, temper_ticks (self->time, step));
  temper_recompute_aim (self->recompute, self->time);
}

static void
take_diagnostics (TemperSession *self, TemperDiagnostics *diagnostics)
{
  g_clear_pointer (&self->diagnostics, temper_diagnostics_free);
  self->diagnostics = diagnostics;
}

/* The old run stays on screen until the new one has reached the playhead. */
static void
adopt (TemperSession *self, TemperReport *report)
{
  /* Views may still point into the old model until they have heard of the new one. */
  G_GNUC_UNUSED g_autoptr (TemperPlayhead) old = self->playhead;

  self->playhead = g_steal_pointer (&report->playhead);
  self->shown_serial = report->serial;
  move_playhead (self, self->time);
  temper_session_settle_selection (self);
  g_signal_emit (self, signals[RUN_CHANGED], 0);
}

static void
on_report (TemperReport *report, void *data)
{
  TemperSession *self = data;

  if (report->serial < self->first_serial)
    return;
  g_clear_pointer (&self->coming, temper_trace_unref);
  if (report->playhead)
    adopt (self, report);
  else if (report->trace && report->serial > self->shown_serial && self->playhead)
    self->coming = temper_trace_ref (report->trace);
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

void
temper_session_recompute (TemperSession *self)
{
  g_autofree char *text = temper_document_dup_text (self->document);
  g_autoptr (GHashTable) unsaved = temper_document_dup_unsaved (self->document);
  const char *const wanted[] = { self->selected ? self->selected : "",
                                 self->awaited ? self->awaited : "", self->pinned, NULL };

  self->wanted_serial = temper_recompute_start (
      self->recompute, &(TemperOrder){ temper_document_get_name (self->document), text, unsaved,
                                       wanted, .earlier = temper_session_get_trace (self) });
}

static void
on_loaded (TemperSession *self)
{
  G_GNUC_UNUSED g_autoptr (TemperPlayhead) old = g_steal_pointer (&self->playhead);

  temper_session_forget_choices (self);
  take_diagnostics (self, temper_diagnostics_new ());
  g_clear_pointer (&self->coming, temper_trace_unref);
  self->time = 0;
  temper_recompute_aim (self->recompute, 0);
  temper_session_recompute (self);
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
  g_clear_pointer (&self->coming, temper_trace_unref);
  g_object_unref (self->document);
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
  g_signal_connect_object (document, "edited", G_CALLBACK (temper_session_recompute), self,
                           G_CONNECT_SWAPPED);
  return self;
}

TemperSession *
temper_session_held_by (gpointer widget)
{
  return g_object_get_data (widget, g_type_name (TEMPER_TYPE_SESSION));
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

TemperTrace *
temper_session_get_newest_trace (TemperSession *self)
{
  return self->coming ? self->coming : temper_session_get_trace (self);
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
  return temper_playhead_lag (self->playhead, self->time);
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
