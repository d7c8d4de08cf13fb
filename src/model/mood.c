#include "model/mood.h"

#include <math.h>

#include "base/i18n.h"

#define NEUTRAL 0.1

TemperPad
temper_mood_rest (const TemperMood *self, const double *row)
{
  const double *traits = &row[self->traits];
  TemperPad rest = temper_mood_of_personality (
      (TemperBigFive){ traits[0], traits[1], traits[2], traits[3], traits[4] });

  for (int i = 0; i < TEMPER_N_PAD_AXES; i++)
    if (!isnan (row[self->rest + i]))
      rest.axes[i] = row[self->rest + i];
  return rest;
}

const char *
temper_mood_name (TemperPad mood)
{
  /* By the bits of pleasure, arousal and dominance, from the lowest. */
  static const char *const names[] = { N_ ("bored"),     N_ ("docile"),     N_ ("anxious"),
                                       N_ ("dependent"), N_ ("disdainful"), N_ ("relaxed"),
                                       N_ ("hostile"),   N_ ("exuberant") };
  int octant = 0;

  if (temper_mood_congruence (mood, mood) < NEUTRAL)
    return _ ("neutral");
  for (int i = 0; i < TEMPER_N_PAD_AXES; i++)
    octant |= (mood.axes[i] >= 0) << i;
  return _ (names[octant]);
}
