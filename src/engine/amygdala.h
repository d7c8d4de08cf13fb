#pragma once

#include "engine/sim.h"
#include "model/amygdala.h"

/* An amygdala's part of the state: what it was last given, and what it answered. */
typedef struct {
  double inputs[TEMPER_N_AMYGDALA_INPUTS];
  double outputs[TEMPER_N_AMYGDALA_OUTPUTS];
  struct {
    TemperEventId onset; /* 0 while the output is at rest */
    TemperThingId intruder;
  } rousings[TEMPER_N_AMYGDALA_OUTPUTS];
} TemperArousal;

/* NULL for a thing without an amygdala. */
const TemperArousal *temper_sim_arousal (TemperSim *self, TemperThingId thing);
