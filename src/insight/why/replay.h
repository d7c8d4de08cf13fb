#pragma once

#include "run/trace.h"

/* Plays a run again from its keyframes, and stops the picture in the middle of a tick. */
typedef struct TemperReplay TemperReplay;

/* NULL if there is no memory for the states. */
TemperReplay *temper_replay_new (TemperTrace *trace);
void temper_replay_free (TemperReplay *self);

/* The stopped picture, which is only to be read. Each of the next four functions replaces it. */
TemperSim *temper_replay_still (const TemperReplay *self);

/* As the event is logged. False if the run has no such event. */
bool temper_replay_to_event (TemperReplay *self, TemperEventId id, TemperEvent *event);

/* As the agent chooses among its goals for the last time in the tick, or the last time before an
 * event if one is given. False if it does not. */
bool temper_replay_to_choice (TemperReplay *self, TemperThingId agent, gint64 tick,
                              TemperEventId before, int *intention);

/* When the tick is over. */
void temper_replay_to_tick (TemperReplay *self, gint64 tick);

/* When the tick is over, had the agent's setting been changed for it. */
void temper_replay_to_trial (TemperReplay *self, gint64 tick, TemperThingId agent, TemperSlot slot,
                             double value);

/* Shows each event of these ticks, with the run as it then stands. */
typedef void (*TemperReplayFunc) (const TemperEvent *event, TemperSim *sim, void *data);
void temper_replay_scan (TemperReplay *self, gint64 first_tick, gint64 last_tick,
                         TemperReplayFunc func, void *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperReplay, temper_replay_free)
