#pragma once

#include <stdbool.h>

#include "base/maths.h"
#include "model/gesture.h"
#include "model/shape.h"
#include "paint/colour.h"

/* The camera looks north and 37 degrees down, as in a picture book. These are what is left on the
 * screen of one metre northwards and of one metre upwards. */
#define TEMPER_VIEW_NORTH 0.6
#define TEMPER_VIEW_UP 0.8

/* Everything that a drawing of one creature or object depends on. A new field must also be
 * compared in temper_figures_look_alike(). */
typedef struct {
  TemperShape shape;
  TemperColour accent; /* the agent's colour in lists and charts: a collar, a shirt, a shade */
  int variant;         /* picks a coat, so that neighbours of one shape differ */
  double heading;      /* radians, anticlockwise from east as seen on the screen */
  double clock;        /* seconds; drives gaits, wagging and blinking */
  double speed;        /* metres a second over the ground */
  double lift;         /* metres above the ground */

  /* Each from 0 to 1; they blend. */
  double cower;   /* fear */
  double bristle; /* anger */
  double perk;    /* joy */
  double droop;   /* sorrow */
  double voice;   /* how wide the mouth is open for a sound or a word */
  double stock;   /* how much of an object is left */
  bool consuming;
  bool is_dyed; /* the scenario chose the accent, so furniture takes it too */

  /* Only figures on two legs show these, but for sleep, which every creature shows. */
  TemperGesture face, upper, lower;
  double seat; /* metres from the ground to what it sits or lies on */
  bool is_tucked_in;
} TemperFigure;

/* In place of any other gesture of the same body part. */
void temper_figure_add_gesture (TemperFigure *figure, TemperGesture gesture);

static inline bool
temper_figure_is_asleep (const TemperFigure *figure)
{
  return figure->upper == TEMPER_GESTURE_SLEEP;
}

static inline bool
temper_shape_is_biped (TemperShape shape)
{
  return shape == TEMPER_SHAPE_PERSON || shape == TEMPER_SHAPE_HUMAN || shape == TEMPER_SHAPE_DD;
}

/* A dish or a drink. */
static inline bool
temper_shape_is_meal (TemperShape shape)
{
  return shape >= TEMPER_SHAPE_APPLE && shape <= TEMPER_SHAPE_WATER;
}

static inline bool
temper_shape_is_drink (TemperShape shape)
{
  return shape == TEMPER_SHAPE_MILK || (shape >= TEMPER_SHAPE_JUICE && shape <= TEMPER_SHAPE_WATER);
}

/* Draws in metres with y pointing down; the origin is the spot on the ground where it stands. */
void temper_figure_draw (cairo_t *cr, const TemperFigure *figure);

/* With that spot at a point, and so many of the context's units to a metre. */
void temper_figure_draw_at (cairo_t *cr, const TemperFigure *figure, TemperVec at, double scale);

/* In metres. The wetness is from 0 to 1. */
void temper_figure_draw_puddle (cairo_t *cr, double wetness);

typedef struct {
  double half_width; /* from the origin, at its widest heading */
  double above;      /* the top of the drawing, at its tallest heading */
  double below;
} TemperFigureExtent;

/* The box in metres that holds a shape on the ground, without gestures: for labels, picking and
 * portraits. */
TemperFigureExtent temper_figure_extent (TemperShape shape);

typedef struct {
  double left, top, right, bottom;
} TemperFigureBounds;

/* What holds all of this very drawing, in its metres. */
TemperFigureBounds temper_figure_bounds (const TemperFigure *figure);

/* True only if their drawings are the same. */
bool temper_figures_look_alike (const TemperFigure *one, const TemperFigure *other);

/* Also for the marks that stand for sheep in a crowd. */
TemperColour temper_sheep_wool (const TemperFigure *figure);
