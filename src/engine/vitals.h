#pragma once

/* An agent's body, for showing a run. */

#include "engine/sim.h"
#include "model/physiology.h"

/* NULL for a thing without a body. */
const TemperVitals *temper_sim_vitals (TemperSim *self, TemperThingId thing);

/* For the equations in theory/mage.h. The agent must have a body. */
TemperPhysique temper_sim_physique (TemperSim *self, TemperThingId agent);

/* Whether the agent is asleep, with or without a body. The bed is what it sleeps at, if anything.
 */
bool temper_sim_is_asleep (TemperSim *self, TemperThingId agent, TemperThingId *bed);

/* Whether the agent is where its <void> step takes place. Likewise. */
bool temper_sim_is_voiding (TemperSim *self, TemperThingId agent, TemperThingId *toilet);
