#include <glib.h>
#include <math.h>

#include "paint/figures/puppet.h"

/* A little over a pixel at the usual zoom; finer on the smaller puppets. */
#define OUTLINE_WIDTH 0.022

static void
trace_capsule (cairo_t *cr, const TemperVector ends[2], double from_radius, double to_radius)
{
  const double dx = ends[1].x - ends[0].x, dy = ends[1].y - ends[0].y;
  const double length = hypot (dx, dy);

  if (length <= fabs (from_radius - to_radius)) {
    const TemperVector centre = ends[to_radius > from_radius];

    cairo_arc (cr, centre.x, centre.y, fmax (from_radius, to_radius), 0, 2 * G_PI);
    return;
  }

  const double along = atan2 (dy, dx), tangent = acos ((from_radius - to_radius) / length);
  cairo_arc (cr, ends[0].x, ends[0].y, from_radius, along + tangent, along - tangent + 2 * G_PI);
  cairo_arc (cr, ends[1].x, ends[1].y, to_radius, along - tangent, along + tangent);
}

/* Curves rather than a scaled arc: a disc seen edge-on would make the matrix singular. */
static void
trace_oval (cairo_t *cr, TemperVector centre, TemperVector axis, double major, double minor)
{
  const double handle = 0.5523;
  double ux = axis.x * major, uy = axis.y * major, vx = -axis.y * minor, vy = axis.x * minor;

  cairo_move_to (cr, centre.x + ux, centre.y + uy);
  for (int quarter = 0; quarter < 4; quarter++) {
    const double next_x = -ux, next_y = -uy;

    cairo_curve_to (cr, centre.x + ux + handle * vx, centre.y + uy + handle * vy,
                    centre.x + vx + handle * ux, centre.y + vy + handle * uy, centre.x + vx,
                    centre.y + vy);
    ux = vx;
    uy = vy;
    vx = next_x;
    vy = next_y;
  }
}

static void
paint_corners (cairo_t *cr, const TemperPuppetPart *part, const TemperVector *points, double radius)
{
  for (int i = 0; i < part->n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  if (part->kind == TEMPER_PART_POLYGON) {
    cairo_close_path (cr);
    cairo_fill_preserve (cr);
  }
  if (radius > 0) {
    cairo_set_line_width (cr, 2 * radius);
    cairo_stroke (cr);
  }
  cairo_new_path (cr);
}

static void
paint_part (const TemperPuppet *self, cairo_t *cr, const TemperPuppetPart *part, double margin)
{
  const TemperVector *points = &self->points[part->first_point];

  switch (part->kind) {
  case TEMPER_PART_CAPSULE:
    trace_capsule (cr, points, part->radius + margin, part->end_radius + margin);
    cairo_fill (cr);
    break;
  case TEMPER_PART_OVAL:
    trace_oval (cr, points[0], points[1], part->radius + margin, part->end_radius + margin);
    cairo_fill (cr);
    break;
  case TEMPER_PART_POLYGON:
  case TEMPER_PART_LINE:
    paint_corners (cr, part, points, part->radius + margin);
    break;
  }
}

static void
paint_piece (const TemperPuppet *self, cairo_t *cr, const TemperPiece *piece)
{
  const TemperPuppetPart *parts = &self->parts[piece->first_part];

  temper_colour_use (cr, piece->outline, 1);
  for (int i = 0; i < piece->n_outlined; i++)
    paint_part (self, cr, &parts[i], OUTLINE_WIDTH / sqrt (self->size));
  for (int i = 0; i < piece->n_parts; i++) {
    temper_colour_use (cr, parts[i].colour, parts[i].alpha);
    paint_part (self, cr, &parts[i], 0);
  }
}

/* An insertion sort, because pieces of equal depth must keep their order. */
static int
sort_by_depth (const TemperPuppet *self, const TemperPiece **sorted)
{
  int count = 0;

  for (int i = self->n_ground_pieces; i < self->n_pieces; i++) {
    int place = count++;

    for (; place > 0 && sorted[place - 1]->depth > self->pieces[i].depth; place--)
      sorted[place] = sorted[place - 1];
    sorted[place] = &self->pieces[i];
  }
  return count;
}

void
temper_puppet_paint (const TemperPuppet *self, cairo_t *cr)
{
  const TemperPiece *sorted[TEMPER_PUPPET_MAX_PIECES];
  const int count = sort_by_depth (self, sorted);

  cairo_save (cr);
  cairo_new_path (cr);
  /* Twice the default: fewer edges to fill, and no difference to the eye. */
  cairo_set_tolerance (cr, 0.2);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  cairo_scale (cr, self->size, self->size);
  for (int i = 0; i < self->n_ground_pieces; i++)
    paint_piece (self, cr, &self->pieces[i]);
  cairo_translate (cr, 0, -self->lift / self->size);
  for (int i = 0; i < count; i++)
    paint_piece (self, cr, sorted[i]);
  cairo_restore (cr);
}

static void
take_in (TemperFigureBounds *bounds, const TemperPuppet *self, const TemperPuppetPart *part,
         double lift)
{
  const double reach =
      self->size * (fmax (part->radius, part->end_radius) + OUTLINE_WIDTH / sqrt (self->size));

  for (int i = 0; i < (part->kind == TEMPER_PART_OVAL ? 1 : part->n_points); i++) {
    const double x = self->size * self->points[part->first_point + i].x;
    const double y = self->size * self->points[part->first_point + i].y - lift;

    *bounds =
        (TemperFigureBounds){ MIN (bounds->left, x - reach), MIN (bounds->top, y - reach),
                              MAX (bounds->right, x + reach), MAX (bounds->bottom, y + reach) };
  }
}

TemperFigureBounds
temper_puppet_bounds (const TemperPuppet *self)
{
  TemperFigureBounds bounds = { 0 };

  for (int i = 0; i < self->n_pieces; i++)
    for (int j = 0; j < self->pieces[i].n_parts; j++)
      take_in (&bounds, self, &self->parts[self->pieces[i].first_part + j],
               i < self->n_ground_pieces ? 0 : self->lift);
  return bounds;
}
