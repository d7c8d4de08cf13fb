#pragma once

#include "paint/figures/figure.h"
#include "paint/figures/frame.h"

/* A puppet is a list of flat parts, gathered into pieces. The parts of one piece share an outline
 * and are painted in the order given; the pieces are painted from the farthest to the nearest.
 * It has a fixed capacity, so that it can live on the stack. */

#define TEMPER_INK TEMPER_RGB (0x2a1c18)
#define TEMPER_WHITE TEMPER_RGB (0xffffff)
#define TEMPER_PINK TEMPER_RGB (0xf28b96)

enum {
  TEMPER_PUPPET_MAX_PIECES = 40,
  TEMPER_PUPPET_MAX_PARTS = 160,
  TEMPER_PUPPET_MAX_POINTS = 768,
};

typedef enum {
  TEMPER_PART_CAPSULE, /* two centres */
  TEMPER_PART_OVAL,    /* the centre, then the direction of the long axis */
  TEMPER_PART_POLYGON,
  TEMPER_PART_LINE,
} TemperPuppetPartKind;

typedef struct {
  TemperPuppetPartKind kind;
  TemperColour colour;
  double alpha;
  double radius, end_radius;
  int first_point, n_points;
} TemperPuppetPart;

typedef struct {
  double depth;
  TemperColour outline;
  int first_part, n_parts;
  int n_outlined; /* the parts after these are markings */
} TemperPiece;

typedef struct {
  TemperPiece pieces[TEMPER_PUPPET_MAX_PIECES];
  TemperPuppetPart parts[TEMPER_PUPPET_MAX_PARTS];
  TemperVector points[TEMPER_PUPPET_MAX_POINTS];
  int n_pieces, n_parts, n_points;
  int n_ground_pieces;
  double size; /* metres to one unit of the parts */
  double lift; /* metres */
} TemperPuppet;

void temper_puppet_init (TemperPuppet *self, double size, double lift);
void temper_puppet_paint (const TemperPuppet *self, cairo_t *cr);
TemperFigureBounds temper_puppet_bounds (const TemperPuppet *self);

/* Soft ovals that stay on the ground when the puppet is lifted. They come before any piece. */
void temper_puppet_shadow (TemperPuppet *self, TemperFrame ground, double length, double width);
void temper_puppet_pool (TemperPuppet *self, TemperFrame ground, double length, double width,
                         TemperColour colour, double alpha);

/* Starts a piece, outlined in a darker `colour`. A greater depth is nearer to the viewer. */
void temper_puppet_piece (TemperPuppet *self, double depth, TemperColour colour);

/* Gives the current piece an outline around all the parts that it has so far. */
void temper_puppet_outline (TemperPuppet *self);

void temper_puppet_ball (TemperPuppet *self, TemperVector centre, double radius,
                         TemperColour colour);
void temper_puppet_capsule (TemperPuppet *self, TemperVector from, double from_radius,
                            TemperVector to, double to_radius, TemperColour colour);

/* An ellipsoid with these radii along the axes of `frame`; a disc if one of them is 0. */
void temper_puppet_oval (TemperPuppet *self, TemperFrame frame, double length, double width,
                         double height, TemperColour colour);

/* Both reach `radius` beyond their points, with round corners. */
void temper_puppet_polygon (TemperPuppet *self, const TemperVector *points, int n_points,
                            double radius, TemperColour colour);
void temper_puppet_line (TemperPuppet *self, const TemperVector *points, int n_points,
                         double radius, TemperColour colour);

static inline TemperColour
temper_colour_darken (TemperColour colour, double share)
{
  return temper_colour_mix (colour, TEMPER_INK, share);
}

static inline TemperColour
temper_colour_lighten (TemperColour colour, double share)
{
  return temper_colour_mix (colour, TEMPER_WHITE, share);
}
