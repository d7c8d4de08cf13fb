#pragma once

/* Inside the engine: mood and contagion. */

#include "engine/mind.h"
#include "model/mood.h"

/* mood.c. All but the bias need an agent that has a mood. */
static inline TemperMoodState *
temper_agent_mood (const TemperAgent *self)
{
  return (TemperMoodState *)(self->block + self->layout->mood);
}

void temper_mood_start (const TemperAgent *agent);
void temper_mood_pass_time (const TemperAgent *agent, double seconds);

/* What the mood makes of a stimulus to a gauge. */
double temper_mood_bias (const TemperAgent *agent, int gauge, double amount);

/* contagion.c */
void temper_contagion_catch (const TemperAgent *agent, double seconds);
