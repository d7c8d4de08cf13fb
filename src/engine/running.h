#pragma once

#include "engine/sim.h"

/* Where one strand of the running goal stands. Any of these may be TEMPER_NONE. */
typedef struct {
  int goal, plan, step;
} TemperStrand;

/* The running goal, and each subgoal and parallel branch that is under way below it. */
GArray *temper_sim_strands (TemperSim *self, TemperThingId agent);
