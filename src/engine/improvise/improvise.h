#pragma once

/* Composite behaviours inside the engine. Only an agent with a repertoire may be passed in. */

#include "engine/evaluate.h"
#include "engine/improvisation.h"

/* The start of the agent's state for them. Its wills, stimuli and atoms follow. */
typedef struct {
  TemperImprovisation now;
  guint32 n_choices;
  gint32 ticks_left;                /* until the next choice */
  gint32 chosen_tick, engaged_tick; /* the latter is the last that was spent improvising */
  bool has_arrived;                 /* so the behaviour has its effects */
  bool is_unsettled;                /* the wills have not moved on since the choice */
} TemperImproviser;

typedef struct {
  double level;
  TemperEventId cause; /* what last moved it, other than time */
} TemperWillState;

typedef struct {
  double strength; /* the highest since the wills last moved on */
  TemperEventId onset;
  bool is_on;
} TemperStimulusState;

static inline TemperImproviser *
temper_agent_improviser (const TemperAgent *self)
{
  return (TemperImproviser *)(self->block + self->layout->improviser);
}

static inline TemperWillState *
temper_agent_wills (const TemperAgent *self)
{
  return (TemperWillState *)(temper_agent_improviser (self) + 1);
}

static inline TemperStimulusState *
temper_agent_stimuli (const TemperAgent *self)
{
  return (TemperStimulusState *)(temper_agent_wills (self) + self->blueprint->repertoire->n_wills);
}

/* By atom: the count of choices from which it may be tried again, after it was cut off. */
static inline guint32 *
temper_agent_bars (const TemperAgent *self)
{
  return (guint32 *)(temper_agent_stimuli (self) + self->blueprint->repertoire->n_stimuli);
}

static inline gsize
temper_improviser_size (const TemperRepertoire *repertoire)
{
  return sizeof (TemperImproviser) + repertoire->n_wills * sizeof (TemperWillState) +
         repertoire->n_stimuli * sizeof (TemperStimulusState) +
         repertoire->n_atoms * sizeof (guint32);
}

/* wills.c */
void temper_wills_start (const TemperAgent *agent);
double temper_will_level (const TemperAgent *agent, int index);
void temper_will_change (const TemperAgent *agent, int index, double value, bool is_stir,
                         TemperEventId cause);
void temper_wills_sense_stimuli (const TemperAgent *agent);

/* By will: the sum of the atoms' effects. */
void temper_wills_sum_effects (const TemperAgent *agent, TemperBehaviour behaviour,
                               double *effects);

/* Moves the wills on by one choice, unless that is done. */
void temper_wills_settle (const TemperAgent *agent);

/* scores.c */
typedef struct {
  const TemperAgent *agent;
  TemperHierarchy wills, categories;
  double levels[TEMPER_MOST_WILLS];
  int contexts[TEMPER_N_CATEGORIES];
} TemperScales;

void temper_scales_init (TemperScales *self, const TemperAgent *agent);
TemperAtomScore temper_scales_weigh (const TemperScales *self, int index);

/* Weighs an atom again after the levels have been changed. */
void temper_scales_reweigh (const TemperScales *self, TemperAtomScore *score);
int temper_context_perceived (const TemperAgent *agent, TemperCategory category);

/* Whether it is switched on, and the thing that it needs is known and not cut off. */
bool temper_atom_is_possible (const TemperAgent *agent, int index, TemperThingId *thing);

/* choice.c */
void temper_improviser_choose (const TemperAgent *agent, const TemperFrame *frame);

/* step.c */
void temper_improviser_start (const TemperAgent *agent);

/* Makes a choice if one is due. A step that begins makes one in any case. */
void temper_improviser_attend (const TemperAgent *agent, const TemperFrame *frame, bool begins);

/* Completes a request to go at the step's speed; a stroll's direction is left to the caller. False
 * if it needs nothing of the world. */
bool temper_improviser_request (const TemperAgent *agent, TemperRequest *request);
void temper_improviser_take_answer (const TemperAgent *agent, const TemperRequest *request);
void temper_improviser_pass_time (const TemperAgent *agent);
bool temper_improviser_is_there (const TemperAgent *agent);
bool temper_improviser_is_at_work (const TemperAgent *agent);

/* readings.c */
double temper_improviser_read (const TemperAgent *agent, TemperRef ref);
TemperEventId temper_improviser_cause (const TemperAgent *agent, TemperRef ref);
