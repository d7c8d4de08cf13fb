#include "paint/figures/figure.h"

#include <glib.h>
#include <math.h>

#include "paint/figures/shapes.h"

typedef struct {
  void (*build) (TemperPuppet *puppet, const TemperFigure *figure);
  double size; /* the cat and the mouse are built as large as the dog, then scaled down */
  TemperFigureExtent extent;
} Drawing;

/* The extents are measured from drawings in every heading, mood and gait, shadows included. */
static const Drawing DRAWINGS[TEMPER_N_SHAPES] = {
  [TEMPER_SHAPE_CREATURE] = { temper_creature_build, 1, { 0.55, 0.99, 0.27 } },
  [TEMPER_SHAPE_BOX] = { temper_box_build, 1, { 0.47, 0.68, 0.30 } },
  [TEMPER_SHAPE_DOG] = { temper_dog_build, 1, { 0.99, 1.40, 0.80 } },
  [TEMPER_SHAPE_CAT] = { temper_cat_build, 0.75, { 0.83, 1.02, 0.54 } },
  [TEMPER_SHAPE_MOUSE] = { temper_mouse_build, 0.45, { 0.48, 0.59, 0.33 } },
  [TEMPER_SHAPE_LAMP] = { temper_lamp_build, 1, { 1.14, 1.56, 0.48 } },
  [TEMPER_SHAPE_PERSON] = { temper_person_build, 1.05, { 0.73, 1.59, 0.34 } },
  [TEMPER_SHAPE_BOWL] = { temper_bowl_build, 1, { 0.45, 0.35, 0.30 } },
  [TEMPER_SHAPE_BALL] = { temper_ball_build, 1, { 0.37, 0.48, 0.20 } },
  [TEMPER_SHAPE_CHEESE] = { temper_cheese_build, 1, { 0.41, 0.38, 0.23 } },
  [TEMPER_SHAPE_TREE] = { temper_tree_build, 1, { 0.89, 2.05, 0.36 } },
};

static const Drawing *
find_drawing (TemperShape shape)
{
  return &DRAWINGS[(unsigned)shape < TEMPER_N_SHAPES && DRAWINGS[shape].build ? shape
                                                                              : TEMPER_SHAPE_BOX];
}

static double
within (double value, double lowest, double highest)
{
  return isnan (value) ? 0 : CLAMP (value, lowest, highest);
}

/* One NaN in a matrix would put the caller's context in an error state for good. */
static TemperFigure
bring_into_range (TemperFigure figure)
{
  double *const shares[] = { &figure.cower, &figure.bristle, &figure.perk,
                             &figure.droop, &figure.voice,   &figure.stock };

  for (size_t i = 0; i < G_N_ELEMENTS (shares); i++)
    *shares[i] = within (*shares[i], 0, 1);
  figure.heading = within (figure.heading, -1e9, 1e9);
  figure.clock = within (figure.clock, -1e9, 1e9);
  figure.speed = within (fabs (figure.speed), 0, 1e3);
  figure.lift = within (figure.lift, 0, 1e3);
  return figure;
}

void
temper_figure_draw (cairo_t *cr, const TemperFigure *figure)
{
  const TemperFigure in_range = bring_into_range (*figure);
  const Drawing *drawing = find_drawing (figure->shape);
  TemperPuppet puppet;

  temper_puppet_init (&puppet, drawing->size, in_range.lift);
  drawing->build (&puppet, &in_range);
  temper_puppet_paint (&puppet, cr);
}

TemperFigureExtent
temper_figure_extent (TemperShape shape)
{
  return find_drawing (shape)->extent;
}
