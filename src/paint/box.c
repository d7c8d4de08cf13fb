#include "paint/box.h"

#include <glib.h>

void
temper_path_box (cairo_t *cr, TemperBox box)
{
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
}

void
temper_path_rounded (cairo_t *cr, TemperBox box, double radius)
{
  const double r = MAX (MIN (radius, MIN (box.width, box.height) / 2), 0);

  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + box.width - r, box.y + r, r, -G_PI / 2, 0);
  cairo_arc (cr, box.x + box.width - r, box.y + box.height - r, r, 0, G_PI / 2);
  cairo_arc (cr, box.x + r, box.y + box.height - r, r, G_PI / 2, G_PI);
  cairo_arc (cr, box.x + r, box.y + r, r, G_PI, 1.5 * G_PI);
  cairo_close_path (cr);
}

void
temper_draw_rule (cairo_t *cr, TemperVec from, TemperVec to)
{
  cairo_move_to (cr, floor (from.x) + 0.5, floor (from.y) + 0.5);
  cairo_line_to (cr, floor (to.x) + 0.5, floor (to.y) + 0.5);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}
