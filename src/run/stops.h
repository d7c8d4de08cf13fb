#pragma once

#include "run/playhead.h"

/* Finds the moments of a recorded run at which playback should stop. */

typedef enum {
  TEMPER_STOP_CROSSING = 1 << 0, /* a gauge turns on or off */
  TEMPER_STOP_SWITCH = 1 << 1,   /* a goal is put aside or taken up again */
  TEMPER_STOP_OUTCOME = 1 << 2,  /* a goal is achieved or fails */
  TEMPER_STOP_VOICE = 1 << 3,    /* a sound, a word or a message */
} TemperStopKinds;

typedef struct {
  TemperStopKinds kinds;
  TemperThingId agent; /* TEMPER_NONE for any */
} TemperStopEvents;

/* The first such event after one tick and up to another, or the last before a tick. A copy goes
 * into found. */
bool temper_stops_next_event (TemperJournal *journal, TemperStopEvents wanted, gint64 after,
                              gint64 last, TemperEvent *found);
bool temper_stops_previous_event (TemperJournal *journal, TemperStopEvents wanted, gint64 before,
                                  TemperEvent *found);

/* A condition on a run, written as for --watch. */
typedef struct TemperStopCondition TemperStopCondition;

/* On failure, NULL, with the cause and mend in problem as a new string. */
TemperStopCondition *temper_stop_condition_new (TemperTrace *trace, const char *text,
                                                char **problem);
void temper_stop_condition_free (TemperStopCondition *self);

/* The first tick after one and up to another at which it becomes true, or TEMPER_NONE. */
gint64 temper_stop_condition_next (TemperStopCondition *self, gint64 after, gint64 last);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperStopCondition, temper_stop_condition_free)
