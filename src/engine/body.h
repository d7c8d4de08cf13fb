#pragma once

/* Inside the engine: a body's part in the tick. Unless one says otherwise, these need an agent that
 * has a body. */

#include "engine/mind.h"
#include "model/physiology.h"

static inline TemperVitals *
temper_agent_vitals (const TemperAgent *self)
{
  return (TemperVitals *)(self->block + self->layout->vitals);
}

static inline TemperPhysique
temper_agent_physique (const TemperAgent *self)
{
  return temper_physiology_in_row (self->blueprint->physiology, self->row);
}

/* For any agent: sleep has been forced on it, so that its plans stand still. */
static inline bool
temper_agent_has_collapsed (const TemperAgent *self)
{
  return self->blueprint->physiology && temper_agent_vitals (self)->has_collapsed;
}

/* vitals.c */
void temper_vitals_start (const TemperAgent *agent);

/* Before time passes: a lasting step is under way, and is where it should be if it sleeps or voids.
 */
void temper_vitals_note_step (const TemperAgent *agent, const TemperStep *step, int frame);
void temper_vitals_pass_time (const TemperAgent *agent, const TemperRequest *requests,
                              int n_requests);

/* After any other change: tests the limits and renews the grades. */
void temper_vitals_retest (const TemperAgent *agent, TemperEventId cause);

/* For any agent: whether it has a body that the thing would feed. */
bool temper_vitals_is_food (const TemperAgent *agent, TemperThingId thing);
double temper_vitals_mouthful (const TemperAgent *agent); /* grams a tick */
void temper_vitals_ingest (const TemperAgent *agent, TemperThingId food, double grams,
                           TemperEventId cause);

/* Moves the internal level behind a need, so that the need changes by an amount or takes a level.
 */
void temper_vitals_shift (const TemperAgent *agent, TemperUrge urge, double amount, bool is_stir,
                          TemperEventId cause);

/* vitals-readings.c */
double temper_vitals_read (const TemperAgent *agent, TemperReading reading);
void temper_vitals_write (const TemperAgent *agent, TemperReading reading, double value,
                          TemperEventId cause);
TemperEventId temper_vitals_cause_of (const TemperAgent *agent, TemperReading reading);

/* For a need of any agent. */
bool temper_need_wins (const TemperAgent *agent, int gauge);
bool temper_need_is_met (const TemperAgent *agent, int gauge);

/* sleep.c */
void temper_sleep_announce (const TemperAgent *agent, TemperEventId cause);

/* Whether the goal may be chosen now, which for a sleeper few may. */
bool temper_sleep_allows (const TemperAgent *agent, int intention);

/* Once the agent has decided: it falls asleep or wakes as its plans have it. */
void temper_sleep_settle (const TemperAgent *agent);
void temper_sleep_break (const TemperAgent *agent, TemperEventId cause);

/* For any agent: whether the frame's step has no place to be at, or is there. */
bool temper_frame_is_in_position (const TemperAgent *agent, const TemperFrame *frame);
