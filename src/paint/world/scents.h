#pragma once

#include "paint/world/scene.h"

/* Whether there is scent or wind to show. */
bool temper_sim_has_air (const TemperSim *sim);

/* A haze over the ground, which the picture must be clipped to. */
void temper_scene_draw_scents (cairo_t *cr, const TemperScene *scene);

/* A caption for each scent and one for the wind, ending at a point of the view. */
void temper_scene_draw_scent_legend (cairo_t *cr, const TemperScene *scene, TemperVec end);
