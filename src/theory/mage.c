/* How the four internal levels change. */

#include "theory/mage.h"

#include "base/maths.h"

#define MINUTE 60.0
#define HOUR 3600.0
#define DAY 86400.0

/* Within this, every rate is as good as constant. */
#define LONGEST_SPELL MINUTE

double
temper_mage_normal_water (const TemperPhysique *self)
{
  return 1000 * self->constants->weight * self->constants->water_share[self->sex];
}

/* Mifflin and St Jeor's equation. Grades divide by it, so it is kept above 0. */
double
temper_mage_resting_need (const TemperPhysique *self)
{
  const TemperConstants *c = self->constants;

  return fmax (c->kcal_per_kg * c->weight + c->kcal_per_cm * c->height - c->kcal_per_year * c->age +
                   c->kcal_offset[self->sex],
               1);
}

double
temper_mage_rhythm (const TemperPhysique *self, double time_of_day)
{
  const TemperConstants *c = self->constants;

  if (!self->is_circadian)
    return 0;

  const TemperVec turn = temper_direction (360 * (time_of_day - c->phase) / DAY);
  TemperVec multiple = turn;
  double sum = 0;
  for (int i = 0; i < TEMPER_N_HARMONICS; i++) {
    sum += c->harmonics[i] * multiple.y;
    multiple = temper_vec_turn (multiple, turn);
  }
  return c->amplitude * sum;
}

TemperActivity
temper_mage_activity_at (const TemperPhysique *self, double speed)
{
  if (temper_at_least (speed, self->constants->high_speed))
    return TEMPER_ACTIVITY_HIGH;
  return temper_at_least (speed, self->constants->medium_speed) ? TEMPER_ACTIVITY_MEDIUM
                                                                : TEMPER_ACTIVITY_LIGHT;
}

static double
pressure_after (const TemperConstants *c, const TemperLevels *levels, double seconds)
{
  if (levels->is_asleep)
    return levels->sleep_pressure * temper_exp (-seconds / c->asleep_tau);
  return 1 - (1 - levels->sleep_pressure) * temper_exp (-seconds / c->awake_tau);
}

/* How far the drive is from the limit that ends sleep, or that ends waking. */
static double
margin_of (const TemperConstants *c, const TemperLevels *levels, double drive)
{
  return levels->is_asleep ? drive - c->wake_limit : c->sleep_limit - drive;
}

/* Returns the seconds spent asleep. */
static double
pass_sleep (const TemperPhysique *self, TemperLevels *levels, double time_of_day, double seconds)
{
  const TemperConstants *c = self->constants;
  const double rhythm = temper_mage_rhythm (self, time_of_day + seconds);
  const double pressure = pressure_after (c, levels, seconds);
  const double after = margin_of (c, levels, pressure - rhythm);
  const double before = margin_of (c, levels, levels->sleep_pressure - levels->rhythm);

  levels->rhythm = rhythm;
  if (temper_above (after, 0)) {
    levels->sleep_pressure = pressure;
    return levels->is_asleep ? seconds : 0;
  }

  const double until_limit = before > 0 && after < 0 ? seconds * before / (before - after)
                             : before > 0            ? seconds
                                                     : 0;
  levels->sleep_pressure = pressure_after (c, levels, until_limit);
  levels->is_asleep = !levels->is_asleep;
  levels->sleep_pressure = pressure_after (c, levels, seconds - until_limit);
  return levels->is_asleep ? seconds - until_limit : until_limit;
}

/* Of a table by activity: the sum over the seconds, of which some were spent asleep. */
static double
sum_over (const double *table, TemperEffort effort, double seconds, double asleep)
{
  const double awake =
      effort.share * table[effort.activity] + (1 - effort.share) * table[effort.otherwise];

  return awake * (seconds - asleep) + table[TEMPER_ACTIVITY_IDLE] * asleep;
}

/* Returns the excess urine. */
static double
pass_water (const TemperPhysique *self, TemperLevels *levels, double sweat, double seconds)
{
  const TemperConstants *c = self->constants;
  double absorbed = levels->unabsorbed;

  if (absorbed > TEMPER_TOLERANCE && c->absorption > 0)
    absorbed *= 1 - temper_exp (-seconds / c->absorption);

  /* The surplus is taken in the middle of the spell. */
  const double gain = absorbed - c->daily_loss * seconds / DAY - sweat;
  const double water = levels->water + gain / 2;
  const double surplus = water - temper_mage_normal_water (self);
  const double excess =
      surplus > 0 ? surplus * (1 - temper_exp (-c->excess_urine * seconds / HOUR / water)) : 0;

  levels->unabsorbed -= absorbed;
  levels->water = fmax (levels->water + gain - excess, 0);
  return excess;
}

/* Inflow is in ml a second. */
static void
pass_bladder (const TemperConstants *c, TemperLevels *levels, double inflow, double seconds)
{
  const double outflow = c->voiding_rate - inflow;

  if (!levels->is_voiding &&
      temper_at_least (levels->bladder + inflow * seconds, c->bladder_limit)) {
    const double room = c->bladder_limit - levels->bladder;
    const double until_full = room > 0 && inflow > 0 ? fmin (room / inflow, seconds) : 0;
    levels->bladder += inflow * until_full;
    levels->is_voiding = true;
    levels->accidents++;
    seconds -= until_full;
  }
  if (!levels->is_voiding) {
    levels->bladder += inflow * seconds;
  } else if (outflow <= 0 || levels->bladder > outflow * seconds) {
    levels->bladder -= outflow * seconds;
  } else {
    levels->bladder = inflow * (seconds - levels->bladder / outflow);
    levels->is_voiding = false;
  }
}

void
temper_mage_pass_time (const TemperPhysique *self, TemperLevels *levels, TemperEffort effort,
                       double time_of_day, double seconds)
{
  const TemperConstants *c = self->constants;
  const int n_spells = seconds > LONGEST_SPELL ? (int)ceil (seconds / LONGEST_SPELL) : 1;
  const double spell = seconds / n_spells;

  for (int i = 0; i < n_spells; i++) {
    const double asleep = pass_sleep (self, levels, time_of_day + i * spell, spell);
    const double sweat = sum_over (c->sweat, effort, spell, asleep) / HOUR;
    const double excess = pass_water (self, levels, sweat, spell);
    const double days_of_rest = sum_over (c->factor, effort, spell, asleep) / DAY;

    levels->energy = fmax (levels->energy - temper_mage_resting_need (self) * days_of_rest, 0);
    pass_bladder (c, levels, c->base_urine / HOUR + (excess > 0 ? excess / spell : 0), spell);
  }
}

void
temper_mage_ingest (const TemperPhysique *self, TemperLevels *levels, double grams, double water,
                    double energy)
{
  *(self->constants->absorption > 0 ? &levels->unabsorbed : &levels->water) += grams * water / 100;
  levels->energy += grams * energy / 100;
}
