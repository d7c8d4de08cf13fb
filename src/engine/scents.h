#pragma once

/* The air, for showing a run. */

#include "engine/sim.h"

/* Whether anything in the scenario can give the scent off. If not, it is 0 everywhere. */
bool temper_sim_has_scent (const TemperSim *self, int scent);

/* What a nose there would read: the amount in a square metre. At 1 an amygdala has its fill. */
double temper_sim_scent_at (const TemperSim *self, int scent, TemperVec place);

TemperWind temper_sim_wind (const TemperSim *self);
