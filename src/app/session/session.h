#pragma once

#include "app/session/document.h"
#include "run/playhead.h"

/* What all of a window's views look at: the run of the document, a time in it, and who is chosen.
 *
 * Signals:
 *   "run-changed"  there is another run, or none; things have new ids
 *   "progressed"   more of the run is known, or its problems are
 *   "judged"       there is a new list of problems
 *   "moved"        the playhead has
 *   "chose"        any of the choices below has changed */
#define TEMPER_TYPE_SESSION (temper_session_get_type ())
G_DECLARE_FINAL_TYPE (TemperSession, temper_session, TEMPER, SESSION, GObject)

TemperSession *temper_session_new (TemperDocument *document);
TemperDocument *temper_session_get_document (TemperSession *self);

/* Of the last text that could be run. NULL if there has been none. */
TemperPlayhead *temper_session_get_playhead (TemperSession *self);
const TemperModel *temper_session_get_model (TemperSession *self);
TemperTrace *temper_session_get_trace (TemperSession *self);
TemperSim *temper_session_get_sim (TemperSession *self);

/* That run, or a newer one that is still on its way to the playhead. */
TemperTrace *temper_session_get_newest_trace (TemperSession *self);

/* Whether the run that is shown is that of the text as it now stands. */
bool temper_session_is_current (TemperSession *self);
bool temper_session_is_busy (TemperSession *self);

/* The text's errors and warnings. Good until the next "judged". */
const TemperDiagnostics *temper_session_get_diagnostics (TemperSession *self);
bool temper_session_has_errors (TemperSession *self);

/* The time may lie between ticks: the state is then the later one's, drawn with a lag. It stops at
 * the end of what is known. */
double temper_session_get_time (TemperSession *self);
double temper_session_get_lag (TemperSession *self);
void temper_session_seek (TemperSession *self, double seconds);
void temper_session_seek_tick (TemperSession *self, gint64 tick);
bool temper_session_is_at_end (TemperSession *self);

/* Seconds of the run to a second of playback. */
double temper_session_get_pace (TemperSession *self);
void temper_session_set_pace (TemperSession *self, double pace);

TemperThingId temper_session_get_selected (TemperSession *self);
void temper_session_select (TemperSession *self, TemperThingId thing);

/* Selects a thing as soon as a run has it. Call it just before or after the edit that adds it. */
void temper_session_select_name (TemperSession *self, const char *name);

/* A second agent, shown beside the selected one. */
TemperThingId temper_session_get_pinned (TemperSession *self);
void temper_session_pin (TemperSession *self, TemperThingId agent);

/* The selected agent's gauge that the chart is about, or TEMPER_NONE. */
int temper_session_get_focused_gauge (TemperSession *self);
void temper_session_focus_gauge (TemperSession *self, const char *name);

/* Whether a change is for all of the selected thing's kind. */
bool temper_session_get_tunes_kind (TemperSession *self);
void temper_session_set_tunes_kind (TemperSession *self, bool tunes_kind);

/* Whether a change applies from the playhead on, rather than from the start. */
bool temper_session_get_tunes_from_here (TemperSession *self);
void temper_session_set_tunes_from_here (TemperSession *self, bool from_here);

/* The tick from which it applies. It holds still through a gesture, though the run plays on. */
gint64 temper_session_get_tuning_tick (TemperSession *self);

bool temper_session_get_hides_future (TemperSession *self);
void temper_session_set_hides_future (TemperSession *self, bool hides);

/* The one that temper_widget_hold keeps for the widget. */
TemperSession *temper_session_held_by (gpointer widget);

/* Calls a view's function, with the view, on each of the signals named with spaces between. */
void temper_session_watch (TemperSession *self, const char *signal_names, GCallback func,
                           gpointer view);
