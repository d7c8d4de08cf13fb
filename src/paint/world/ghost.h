#pragma once

#include "paint/world/scene.h"

/* Draws faintly, over a scene, where its things are in another run at the same time. One that is in
 * the same place in both is left out. */
void temper_scene_draw_ghost (cairo_t *cr, const TemperScene *scene, const TemperPlayhead *ghost);
