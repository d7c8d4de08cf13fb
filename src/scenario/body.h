#pragma once

#include "scenario/loader.h"
#include "scenario/merge.h"

/* Gives a thing that has a <body> the needs that it lacks. Its list of children must be its own. */
void temper_node_add_bodily_needs (TemperArena *arena, TemperNode *thing);

/* For the draft being worked on, once its gauges are declared. */
void temper_loader_declare_body (TemperLoader *self, const TemperPart *part);
void temper_loader_compile_effects (TemperLoader *self, TemperPlan *plan);

/* Finds which goals answer which bodily needs, once all are compiled. */
void temper_blueprint_link_urges (TemperBlueprint *blueprint);
