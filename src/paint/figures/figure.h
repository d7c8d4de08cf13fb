#pragma once

#include <stdbool.h>

#include "model/shape.h"
#include "paint/colour.h"

/* Everything that a drawing of one creature or object depends on. */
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
} TemperFigure;

/* Draws in metres with y pointing down; the origin is the spot on the ground where it stands. */
void temper_figure_draw (cairo_t *cr, const TemperFigure *figure);

typedef struct {
  double half_width; /* from the origin, at its widest heading */
  double above;      /* the top of the drawing, at its tallest heading */
  double below;
} TemperFigureExtent;

/* The box in metres that holds a shape on the ground: for labels, picking and portraits. */
TemperFigureExtent temper_figure_extent (TemperShape shape);
