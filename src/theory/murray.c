#include "theory/murray.h"

#include "base/maths.h"

double
temper_murray_force (const double *profile, const TemperMurraySet *needs, const double *factors)
{
  double force = 0;

  for (TemperRole role = 0; role < TEMPER_N_ROLES; role++)
    for (int need = 0; need < TEMPER_N_MURRAY_NEEDS; need++)
      if (needs[role] >> need & 1)
        force += factors[role] * profile[need];
  return force;
}

int
temper_murray_roll (int die, double lot)
{
  return die > 0 ? 1 + (int)(lot * die) : 0;
}

double
temper_murray_chance (TemperContender first, TemperContender second, double share_of_ties)
{
  const int lowest = first.die > 0;
  const int its_lowest = second.die > 0;
  double wins = 0;

  /* A lead is the first's roll less the second's. */
  for (int lead = lowest - second.die; lead <= first.die - its_lowest; lead++) {
    const int ways = MIN (first.die, second.die + lead) - MAX (lowest, its_lowest + lead) + 1;
    if (temper_above (first.force + lead, second.force))
      wins += ways;
    else if (temper_equal (first.force + lead, second.force))
      wins += ways * share_of_ties;
  }
  return wins / (MAX (first.die, 1) * MAX (second.die, 1));
}
