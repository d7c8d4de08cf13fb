#pragma once

#include "base/maths.h"

/* Steering by neighbours: towards them, along with them, and away from those too close. */
typedef struct {
  double cohere, separate, match, spacing;
} TemperFlockRules;

typedef struct {
  TemperVec attraction, repulsion;
  int n_seen;
} TemperFlockSum;

static inline void
temper_flock_add (TemperFlockSum *sum, const TemperFlockRules *rules, TemperVec offset,
                  TemperVec velocity)
{
  const double square = temper_vec_dot (offset, offset);
  const double spacing = rules->spacing + TEMPER_TOLERANCE;

  sum->attraction.x += rules->cohere * offset.x + rules->match * velocity.x;
  sum->attraction.y += rules->cohere * offset.y + rules->match * velocity.y;
  sum->n_seen++;
  if (square > 0 && square <= spacing * spacing)
    sum->repulsion =
        temper_vec_add (sum->repulsion, temper_vec_scale (offset, rules->separate / square));
}

/* What is added to the velocity each second: the mean attraction less the summed repulsion. */
static inline TemperVec
temper_flock_acceleration (const TemperFlockSum *sum)
{
  if (sum->n_seen == 0)
    return (TemperVec){ 0, 0 };
  return temper_vec_sub (temper_vec_scale (sum->attraction, 1.0 / sum->n_seen), sum->repulsion);
}
