#pragma once

#include "run/journal.h"

/* A view of one recorded tick, reached from the nearest keyframe. */
typedef struct TemperPlayhead TemperPlayhead;

/* At time 0, which must be recorded. NULL if there is no memory for another state. */
TemperPlayhead *temper_playhead_new (TemperTrace *trace);

/* At a recorded tick whose state is at hand. */
TemperPlayhead *temper_playhead_new_at (TemperTrace *trace, const void *state);
void temper_playhead_free (TemperPlayhead *self);

/* Goes no further than the trace has come. */
void temper_playhead_seek (TemperPlayhead *self, gint64 tick);

TemperTrace *temper_playhead_trace (const TemperPlayhead *self);
TemperSim *temper_playhead_sim (const TemperPlayhead *self);

/* For reading the run's events. It belongs to the playhead, and never moves it. */
TemperJournal *temper_playhead_journal (const TemperPlayhead *self);

/* The id that follows the last event of the present tick. */
TemperEventId temper_playhead_next_event (const TemperPlayhead *self);

/* The share of a tick by which a time is behind the present one. */
double temper_playhead_lag (const TemperPlayhead *self, double seconds);

/* The body as it was a share of a tick ago, for smooth motion between ticks. */
TemperBody temper_playhead_body (const TemperPlayhead *self, TemperThingId thing, double lag);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperPlayhead, temper_playhead_free)
