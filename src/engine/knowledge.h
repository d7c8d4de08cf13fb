#pragma once

/* What an agent knows of where things are: its percepts, and behind them its memory. */

#include "engine/agent.h"

static inline const TemperPercept *
temper_agent_percepts (const TemperAgent *self, int *count)
{
  *count = 0;
  return self->blueprint->is_agent ? temper_perception_of (&self->sim->perception, self->id, count)
                                   : NULL;
}

const TemperPercept *temper_agent_percept_of (const TemperAgent *self, TemperThingId thing);

static inline bool
temper_percept_is_of_kind (const TemperSim *sim, const TemperPercept *percept, int kind)
{
  return temper_kinship_is_a (&sim->kinship, percept->thing, kind) &&
         (percept->flags & TEMPER_PERCEIVED);
}

/* False with nothing to go by. */
bool temper_agent_locate (const TemperAgent *self, TemperThingId thing, TemperVec *place);
double temper_agent_distance_to (const TemperAgent *self, TemperVec place);

/* The nearest other one that is perceived or remembered. */
TemperThingId temper_agent_nearest (const TemperAgent *self, int kind);

/* Whether its memory can fill up. Only then does the age of a memory matter. */
static inline bool
temper_agent_may_forget (const TemperAgent *self)
{
  return self->layout->n_memories < self->sim->model->n_things;
}

void temper_agent_remember_percepts (const TemperAgent *self);
void temper_agent_remember (const TemperAgent *self, TemperThingId thing, TemperVec place);
void temper_agent_forget (const TemperAgent *self, TemperThingId thing);
