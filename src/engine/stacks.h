#pragma once

#include "engine/sim.h"

/* A goal or a branch on the stack of an intention, for showing a mind. */
typedef struct {
  int depth; /* 0 for a goal that is held for itself */
  int goal;  /* TEMPER_NONE for a branch of a parallel block */
  int plan;  /* TEMPER_NONE before one is chosen */
  int step;  /* the lasting step that it is in, if any */
  TemperThingId target, subject;
  double seconds_left; /* of that step; NAN if it has no end in time */
} TemperStackLine;

/* An array of TemperStackLine, from the outermost in, for a goal that the agent holds. */
GArray *temper_sim_stack (TemperSim *self, TemperThingId agent, const TemperPursuit *pursuit);

/* Where one strand of the running goal stands. Any of these may be TEMPER_NONE. */
typedef struct {
  int goal, plan, step;
} TemperStrand;

/* The running goal, and each subgoal and parallel branch that is under way below it. */
GArray *temper_sim_strands (TemperSim *self, TemperThingId agent);
