#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

/* Numbers this close are equal, so that 0.1 + 0.7 reaches 0.8. */
#define TEMPER_TOLERANCE 1e-9

static inline bool
temper_at_least (double a, double b)
{
  return a >= b - TEMPER_TOLERANCE;
}

static inline bool
temper_above (double a, double b)
{
  return a > b + TEMPER_TOLERANCE;
}

static inline bool
temper_equal (double a, double b)
{
  return temper_at_least (a, b) && temper_at_least (b, a);
}

static inline double
temper_clamp (double value, double low, double high)
{
  return value < low ? low : value > high ? high : value;
}

/* Exactly fmod, for a whole modulus, but quicker. */
static inline double
temper_remainder (double value, double modulus)
{
  if (fabs (value) < modulus)
    return value;
  if (!(value > 0 && value < 1e15))
    return fmod (value, modulus);

  const double rest = value - (double)(gint64)(value / modulus) * modulus;
  return rest < 0 ? rest + modulus : rest;
}

typedef struct {
  double x, y;
} TemperVec;

static inline TemperVec
temper_vec_add (TemperVec a, TemperVec b)
{
  return (TemperVec){ a.x + b.x, a.y + b.y };
}

static inline TemperVec
temper_vec_sub (TemperVec a, TemperVec b)
{
  return (TemperVec){ a.x - b.x, a.y - b.y };
}

static inline TemperVec
temper_vec_scale (TemperVec a, double factor)
{
  return (TemperVec){ a.x * factor, a.y * factor };
}

static inline double
temper_vec_dot (TemperVec a, TemperVec b)
{
  return a.x * b.x + a.y * b.y;
}

static inline double
temper_vec_cross (TemperVec a, TemperVec b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double
temper_vec_length (TemperVec a)
{
  return sqrt (temper_vec_dot (a, a));
}

/* Turns a by the angle of the unit vector turn. */
static inline TemperVec
temper_vec_turn (TemperVec a, TemperVec turn)
{
  return (TemperVec){ a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x };
}

static inline TemperVec
temper_vec_unit (TemperVec a, TemperVec if_zero)
{
  const double length = temper_vec_length (a);
  return length > 1e-12 ? (TemperVec){ a.x / length, a.y / length } : if_zero;
}

/* libm's versions differ in the last bit between processors. These use only arithmetic that
 * IEEE 754 fixes, so a run gives the same bits everywhere. */
double temper_exp (double x);
double temper_tanh (double x);
double temper_log (double x);                       /* x is finite and above 0 */
double temper_power (double base, double exponent); /* likewise the base */
TemperVec temper_direction (double degrees);
double temper_heading (TemperVec direction); /* degrees, from 0 up to 360 */

double temper_distance_to_segment (TemperVec point, TemperVec from, TemperVec to);
bool temper_segments_meet (TemperVec a, TemperVec b, TemperVec c, TemperVec d);
double temper_distance_between_segments (TemperVec a, TemperVec b, TemperVec c, TemperVec d);

/* Durations round up to whole ticks. */
gint64 temper_ticks (double seconds, double step);
