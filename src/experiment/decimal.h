#pragma once

#include <math.h>

#include "base/number.h"

/* An experiment works with the numbers that its files show, so that a row can be run again. */

static inline double
temper_as_printed (double value)
{
  return isfinite (value) ? g_ascii_strtod (temper_digits (value).text, NULL) : value;
}

/* The greatest power of ten that is no greater than a positive value. */
static inline double
temper_decade_of (double value)
{
  double decade = 1;

  while (decade > value && decade > 1e-300)
    decade /= 10;
  while (decade * 10 <= value)
    decade *= 10;
  return decade;
}

static inline double
temper_round_to (double value, double unit)
{
  return temper_as_printed (round (value / unit) * unit);
}
