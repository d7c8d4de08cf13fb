#pragma once

#include "paint/world/scene.h"

/* Whether the time of day matters: an agent has a body, or the run lasts over two hours. */
bool temper_model_has_days (const TemperModel *model);

/* From 0 at night to 1 by day, at so many seconds after a midnight. */
double temper_daylight (double clock);

/* Tints the ground, which the picture must be clipped to. */
void temper_scene_draw_daylight (cairo_t *cr, const TemperScene *scene);

/* The sun or the moon, the day's number and the time, as a caption. */
void temper_scene_draw_clock (cairo_t *cr, const TemperScene *scene, TemperVec *end);
