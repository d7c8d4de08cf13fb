#pragma once

#include <glib.h>
#include <math.h>

#include "paint/figures/figure.h"

/* Rhythms keep their pace and vary only in size: a phase of clock times speed would jump whenever
 * the speed changed. Each variant starts elsewhere, so that neighbours are out of step. */
static inline double
temper_motion_phase (const TemperFigure *figure, double hertz)
{
  return 2 * G_PI * hertz * figure->clock + 2.4 * figure->variant;
}

static inline double
temper_motion_wave (const TemperFigure *figure, double hertz)
{
  return sin (temper_motion_phase (figure, hertz));
}

/* How fully the legs swing, from 0 at rest towards 1 at a run. */
static inline double
temper_motion_stride (const TemperFigure *figure)
{
  return figure->speed / (figure->speed + 0.6);
}

/* A sideways tremble in fear. */
static inline double
temper_motion_shiver (const TemperFigure *figure)
{
  return 0.012 * figure->cower * temper_motion_wave (figure, 9);
}

/* From 0 to 1 and back, `hertz` times a second. */
static inline double
temper_motion_bounce (const TemperFigure *figure, double hertz)
{
  return fabs (temper_motion_wave (figure, hertz / 2));
}

/* The value of one joint or measure in each mood, when that mood is full and alone. */
typedef struct {
  double calm, cower, bristle, perk, droop;
} TemperMoods;

/* A weighted mean, so that no mixture of moods bends a joint further than one of them does. */
static inline double
temper_motion_blend (const TemperFigure *figure, TemperMoods value)
{
  const double total = figure->cower + figure->bristle + figure->perk + figure->droop;

  return (fmax (0, 1 - total) * value.calm + figure->cower * value.cower +
          figure->bristle * value.bristle + figure->perk * value.perk +
          figure->droop * value.droop) /
         fmax (1, total);
}

/* The values are in the order calm, cower, bristle, perk, droop. */
#define TEMPER_BY_MOOD(figure, ...) temper_motion_blend ((figure), (TemperMoods){ __VA_ARGS__ })

#define TEMPER_BY_VARIANT(figure, choices)                                                         \
  ((choices)[(unsigned)(figure)->variant % G_N_ELEMENTS (choices)])
