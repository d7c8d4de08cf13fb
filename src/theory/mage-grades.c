/* From internal levels to the grades of needs: the paper's Tables 5, 7, 8 and 10. */

#include "base/maths.h"
#include "theory/mage.h"

/* Far enough past a bound to pass a strict one. */
#define NUDGE 1e-6

/* Bounds are given as water lost, energy left, bladder and sleep drive. A depth is one of those,
 * with energy negated so that deeper is always more urgent: level = zero + unit * depth. */
typedef struct {
  double zero, unit;
} Scale;

static inline Scale
scale_of (const TemperPhysique *self, TemperUrge urge)
{
  if (urge == TEMPER_URGE_THIRST)
    return (Scale){ temper_mage_normal_water (self), -temper_mage_normal_water (self) };
  return (Scale){ 0, urge == TEMPER_URGE_HUNGER ? -temper_mage_resting_need (self) : 1 };
}

static double
depth_of_grade (const TemperPhysique *self, TemperUrge urge, int grade)
{
  const double *bounds = self->constants->bounds[urge];

  if (grade > 0)
    return urge == TEMPER_URGE_HUNGER ? -bounds[grade - 1] : bounds[grade - 1];

  /* Grade 0 has no lower bound, so this is only where the need counts as met. */
  if (urge == TEMPER_URGE_HUNGER)
    return bounds[1] - 2 * bounds[0];
  return urge == TEMPER_URGE_SLEEPINESS ? fmin (self->constants->wake_limit, bounds[0] - NUDGE) : 0;
}

double
temper_mage_level (const TemperLevels *levels, TemperUrge urge)
{
  switch (urge) {
  case TEMPER_URGE_THIRST:
    return levels->water;
  case TEMPER_URGE_HUNGER:
    return levels->energy;
  case TEMPER_URGE_URINATION:
    return levels->bladder;
  default:
    return levels->sleep_pressure - levels->rhythm;
  }
}

static inline double
depth_of (const TemperPhysique *self, const TemperLevels *levels, TemperUrge urge)
{
  const Scale scale = scale_of (self, urge);

  return (temper_mage_level (levels, urge) - scale.zero) / scale.unit;
}

double
temper_mage_bound (const TemperPhysique *self, TemperUrge urge, int grade)
{
  const Scale scale = scale_of (self, urge);

  return scale.zero + scale.unit * depth_of_grade (self, urge, grade);
}

/* A shared bound goes to the more urgent grade, except where the paper prints a strict sign. */
static bool
reaches (const TemperPhysique *self, TemperUrge urge, double depth, int grade)
{
  const double bound = depth_of_grade (self, urge, grade);
  const bool is_strict =
      grade == TEMPER_TOP_GRADE && (urge == TEMPER_URGE_THIRST || urge == TEMPER_URGE_URINATION);

  return is_strict ? temper_above (depth, bound) : temper_at_least (depth, bound);
}

G_ALWAYS_INLINE static inline int
grade_of (const TemperPhysique *self, const TemperLevels *levels, TemperUrge urge)
{
  const double depth = depth_of (self, levels, urge);
  int grade = 0;

  while (grade < TEMPER_TOP_GRADE && reaches (self, urge, depth, grade + 1))
    grade++;
  return grade;
}

int
temper_mage_grade (const TemperPhysique *self, const TemperLevels *levels, TemperUrge urge)
{
  return grade_of (self, levels, urge);
}

void
temper_mage_grades (const TemperPhysique *self, const TemperLevels *levels,
                    int grades[TEMPER_N_URGES])
{
#pragma GCC unroll 4
  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++)
    grades[urge] = grade_of (self, levels, urge);
}

TemperUrge
temper_mage_winner (const TemperPhysique *self, const TemperLevels *levels)
{
  const double *ranks = self->constants->ranks;
  TemperUrge winner = TEMPER_N_URGES;
  int grades[TEMPER_N_URGES];
  int highest = 0;

  temper_mage_grades (self, levels, grades);
  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++) {
    const int grade = grades[urge];
    if (grade > highest || (grade == highest && grade > 0 && ranks[urge] > ranks[winner])) {
      winner = urge;
      highest = grade;
    }
  }
  return winner;
}

static double
width_of_zone (const TemperPhysique *self, TemperUrge urge, int zone)
{
  return fmax (depth_of_grade (self, urge, zone + 1) - depth_of_grade (self, urge, zone), NUDGE);
}

/* The top grade has no far end, so it goes on at the pace of the one below. */
double
temper_mage_urgency (const TemperPhysique *self, const TemperLevels *levels, TemperUrge urge)
{
  const int zone = MIN (temper_mage_grade (self, levels, urge), TEMPER_TOP_GRADE - 1);

  return zone + (depth_of (self, levels, urge) - depth_of_grade (self, urge, zone)) /
                    width_of_zone (self, urge, zone);
}

void
temper_mage_set_urgency (const TemperPhysique *self, TemperLevels *levels, TemperUrge urge,
                         double urgency)
{
  const int zone = (int)temper_clamp (floor (urgency), 0, TEMPER_TOP_GRADE - 1);
  const Scale scale = scale_of (self, urge);
  const double depth = depth_of_grade (self, urge, zone) +
                       (urgency - zone) * width_of_zone (self, urge, zone) +
                       (temper_equal (urgency, TEMPER_TOP_GRADE) ? NUDGE : 0);
  const double level = scale.zero + scale.unit * depth;

  if (urge == TEMPER_URGE_THIRST)
    levels->water = fmax (level, 0);
  else if (urge == TEMPER_URGE_HUNGER)
    levels->energy = fmax (level, 0);
  else if (urge == TEMPER_URGE_URINATION)
    levels->bladder = fmax (level, 0);
  else
    levels->sleep_pressure = temper_clamp (level + levels->rhythm, 0, 1);
}
