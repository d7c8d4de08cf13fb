#include "paint/figures/puppet.h"

#include <glib.h>
#include <math.h>

void
temper_puppet_init (TemperPuppet *self, double size, double lift)
{
  self->n_pieces = self->n_parts = self->n_points = self->n_ground_pieces = 0;
  self->size = size;
  self->lift = lift;
}

void
temper_puppet_piece (TemperPuppet *self, double depth, TemperColour colour)
{
  g_return_if_fail (self->n_pieces < TEMPER_PUPPET_MAX_PIECES);

  self->pieces[self->n_pieces++] = (TemperPiece){
    .depth = depth,
    .outline = temper_colour_darken (colour, 0.72),
    .first_part = self->n_parts,
  };
}

void
temper_puppet_outline (TemperPuppet *self)
{
  g_return_if_fail (self->n_pieces > 0);

  TemperPiece *piece = &self->pieces[self->n_pieces - 1];
  piece->n_outlined = piece->n_parts;
}

static void
add_part (TemperPuppet *self, TemperPuppetPart part, const TemperVector *points, int n_points)
{
  g_return_if_fail (self->n_pieces > 0 && self->n_parts < TEMPER_PUPPET_MAX_PARTS);
  g_return_if_fail (self->n_points + n_points <= TEMPER_PUPPET_MAX_POINTS);

  part.first_point = self->n_points;
  part.n_points = n_points;
  for (int i = 0; i < n_points; i++)
    self->points[self->n_points++] = points[i];
  self->parts[self->n_parts++] = part;
  self->pieces[self->n_pieces - 1].n_parts++;
}

void
temper_puppet_capsule (TemperPuppet *self, TemperVector from, double from_radius, TemperVector to,
                       double to_radius, TemperColour colour)
{
  const TemperVector centres[] = { from, to };
  const TemperPuppetPart part = { .kind = TEMPER_PART_CAPSULE,
                                  .colour = colour,
                                  .alpha = 1,
                                  .radius = from_radius,
                                  .end_radius = to_radius };

  add_part (self, part, centres, G_N_ELEMENTS (centres));
}

void
temper_puppet_ball (TemperPuppet *self, TemperVector centre, double radius, TemperColour colour)
{
  temper_puppet_capsule (self, centre, radius, centre, radius, colour);
}

/* An ellipsoid projects to the ellipse whose axes are the eigenvectors of this 2 by 2 matrix. */
static void
add_oval (TemperPuppet *self, TemperFrame frame, const double radii[3], TemperColour colour,
          double alpha)
{
  const TemperVector axes[] = { frame.ahead, frame.left, frame.up };
  double xx = 0, xy = 0, yy = 0;

  for (int i = 0; i < 3; i++) {
    xx += radii[i] * radii[i] * axes[i].x * axes[i].x;
    xy += radii[i] * radii[i] * axes[i].x * axes[i].y;
    yy += radii[i] * radii[i] * axes[i].y * axes[i].y;
  }

  const double mean = (xx + yy) / 2, spread = hypot ((xx - yy) / 2, xy);
  const double angle = atan2 (2 * xy, xx - yy) / 2;
  const TemperVector points[] = { frame.origin, { cos (angle), sin (angle), 0 } };
  const TemperPuppetPart part = { .kind = TEMPER_PART_OVAL,
                                  .colour = colour,
                                  .alpha = alpha,
                                  .radius = sqrt (mean + spread),
                                  .end_radius = sqrt (fmax (0, mean - spread)) };

  add_part (self, part, points, G_N_ELEMENTS (points));
}

void
temper_puppet_oval (TemperPuppet *self, TemperFrame frame, double length, double width,
                    double height, TemperColour colour)
{
  add_oval (self, frame, (const double[]){ length, width, height }, colour, 1);
}

void
temper_puppet_polygon (TemperPuppet *self, const TemperVector *points, int n_points, double radius,
                       TemperColour colour)
{
  const TemperPuppetPart part = {
    .kind = TEMPER_PART_POLYGON, .colour = colour, .alpha = 1, .radius = radius
  };

  add_part (self, part, points, n_points);
}

void
temper_puppet_line (TemperPuppet *self, const TemperVector *points, int n_points, double radius,
                    TemperColour colour)
{
  const TemperPuppetPart part = {
    .kind = TEMPER_PART_LINE, .colour = colour, .alpha = 1, .radius = radius
  };

  add_part (self, part, points, n_points);
}

void
temper_puppet_pool (TemperPuppet *self, TemperFrame ground, double length, double width,
                    TemperColour colour, double alpha)
{
  g_return_if_fail (self->n_pieces == self->n_ground_pieces);

  temper_puppet_piece (self, 0, colour);
  self->n_ground_pieces = self->n_pieces;

  /* Two faint ovals pass for a blur, at a fraction of its cost. */
  add_oval (self, ground, (const double[]){ length, width, 0 }, colour, alpha / 2);
  add_oval (self, ground, (const double[]){ length - width / 5, width * 0.8, 0 }, colour,
            alpha / 2);
}

void
temper_puppet_shadow (TemperPuppet *self, TemperFrame ground, double length, double width)
{
  const double shrink = 1 / (1 + 0.4 * self->lift);

  temper_puppet_pool (self, ground, length * shrink, width * shrink, TEMPER_RGB (0x08140a), 0.2);
}
