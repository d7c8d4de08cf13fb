#pragma once

/* What an agent knows of where things are: its percepts, and behind them its memory. */

#include "engine/agent.h"

const TemperPercept *temper_agent_percepts (const TemperAgent *self, int *count);
const TemperPercept *temper_agent_percept_of (const TemperAgent *self, TemperThingId thing);

static inline bool
temper_percept_is_of_kind (const TemperModel *model, const TemperPercept *percept, int kind)
{
  return (percept->flags & TEMPER_PERCEIVED) && temper_model_is_a (model, percept->thing, kind);
}

/* False with nothing to go by. */
bool temper_agent_locate (const TemperAgent *self, TemperThingId thing, TemperVec *place);
double temper_agent_distance_to (const TemperAgent *self, TemperVec place);

/* The nearest other one that is perceived or remembered. */
TemperThingId temper_agent_nearest (const TemperAgent *self, int kind);

void temper_agent_remember_percepts (const TemperAgent *self);
void temper_agent_remember (const TemperAgent *self, TemperThingId thing, TemperVec place);
void temper_agent_forget (const TemperAgent *self, TemperThingId thing);
