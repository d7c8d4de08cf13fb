#pragma once

#include "paint/figures/figure.h"
#include "paint/figures/puppet.h"

/* Things without joints are tables of solids, painted in the order given. */

/* What a solid's three measures are. Its place is the middle of its foot, unless said here. */
typedef enum {
  TEMPER_BLOCK, /* width, depth, height */
  TEMPER_DRUM,  /* the diameter at the foot and at the top, height */
  TEMPER_EGG,   /* three diameters about its middle; with a 0 among them, a disc */
  TEMPER_SHEET, /* upright and flat: the width at the foot and at the top, height */
  TEMPER_MAT,   /* level and flat: width, depth */
  TEMPER_ROD,   /* from its place: how far to the right, thickness, how far up */

  /* A solid has an outline of its own, unless one of these is added to its form. */
  TEMPER_JOINED = 8, /* shares the outline of the solid before it */
  TEMPER_MARK = 16,  /* has none */
} TemperSolidForm;

/* Added to a colour that gives way to the one which a scenario names. */
enum { TEMPER_DYED = 1 << 24 };

typedef struct {
  int form;
  int colour;
  double place[3]; /* to the right, away from the viewer, up */
  double size[3];
} TemperSolid;

typedef struct {
  const TemperSolid *solids;
  int count;
} TemperSolids;

#define TEMPER_SOLIDS(table)                                                                       \
  {                                                                                                \
    (table), sizeof (table) / sizeof *(table)                                                      \
  }

/* Where a table of solids stands in a puppet. It always faces the viewer. */
typedef struct {
  TemperVector origin;
  double scale;
  double depth;
  double tilt; /* radians, anticlockwise on the screen, before any mirroring */
  bool is_mirrored;
} TemperMount;

void temper_solids_add (TemperPuppet *puppet, const TemperFigure *figure, TemperSolids solids,
                        TemperMount mount);

/* A thing that stands on the ground, and the size of its shadow. */
typedef struct {
  TemperSolids solids;
  double width, depth;
} TemperStill;

void temper_still_stand (TemperPuppet *puppet, const TemperFigure *figure,
                         const TemperStill *still);
