#pragma once

/* The session, as the files that make it up share it. */

#include "app/session/recompute.h"
#include "app/session/session.h"

struct _TemperSession {
  GObject parent;
  TemperDocument *document;
  TemperRecompute *recompute;
  guint first_serial, wanted_serial, shown_serial, judged_serial;

  TemperPlayhead *playhead;
  TemperTrace *coming; /* a newer run that has yet to reach the playhead */
  double time;
  TemperDiagnostics *diagnostics;
  double pace;
  bool hides_future, tunes_kind, tunes_from_here;
  gint64 here;
  guint here_gesture;

  /* By name, so that they outlast a change of the model. */
  char *selected, *pinned, *focused_gauge;
  char *awaited; /* to be selected once there is such a thing */
};

void temper_session_recompute (TemperSession *self);

/* In session-choices.c: for another document, and for another run. */
void temper_session_forget_choices (TemperSession *self);
void temper_session_settle_selection (TemperSession *self);
