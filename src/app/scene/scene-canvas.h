#pragma once

#include <gtk/gtk.h>

#include "paint/world/scene.h"

/* For a drawing area's draw function. The area keeps the figures' sprites, and is drawn again until
 * they have caught up. */
void temper_canvas_draw_scene (GtkDrawingArea *area, cairo_t *cr, const TemperScene *scene);
