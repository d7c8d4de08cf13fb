#pragma once

#include "base/maths.h"

/* PAC's emotion gauge: a level from 0 to 1 that events push up and time pulls back to a base. */

static inline double
temper_pac_stimulate (double level, double rise, double amount)
{
  return temper_clamp (level + rise * amount, 0, 1);
}

/* Both decays approach the base from either side, and never pass it. */
static inline double
temper_pac_decay_linearly (double level, double base, double decay, double seconds)
{
  const double fall = decay * seconds;

  if (fabs (level - base) <= fall)
    return base;
  return level > base ? level - fall : level + fall;
}

static inline double
temper_pac_decay_exponentially (double level, double base, double decay, double seconds)
{
  const double distance = level == base ? 0 : (level - base) * temper_exp (-decay * seconds);

  /* Without an end to the approach, the distance would sink into slow subnormal numbers. */
  return fabs (distance) < 1e-200 ? base : base + distance;
}

/* On from the threshold up; once on, it stays so down to the release, but never at 0. */
static inline bool
temper_pac_is_on (double level, bool was_on, double threshold, double release)
{
  if (temper_at_least (level, threshold))
    return true;
  return was_on && temper_at_least (level, release) && temper_above (level, 0);
}
