#pragma once

/* Inside the engine: giving scents off and smelling them. The air's part of the state is the wind,
 * then a plume for each scent that something can give off. */

#include "engine/evaluate.h"
#include "engine/world/air.h"

/* Adds the air to the size of the state. */
void temper_scents_lay_out (TemperSim *sim);
void temper_scents_start (TemperSim *sim);

/* Things give off what they did at the end of the last tick, so call it before anything moves. */
void temper_scents_pass_time (TemperSim *sim);

/* Nothing for an agent whose sense of smell is 0. An object reads the air where it stands. */
TemperParcel temper_agent_sniff (const TemperAgent *agent, int scent);

double temper_wind_read (const TemperSim *sim, const TemperExpr *path);
void temper_wind_write (TemperSim *sim, const TemperExpr *path, double value);

/* NULL, or what is wrong with the air. */
const char *temper_scents_validate (const TemperSim *sim);
