/* What paths read from a body, and write to it. */

#include "engine/body.h"
#include "engine/vitals.h"

double
temper_vitals_read (const TemperAgent *agent, TemperReading reading)
{
  const TemperPhysique physique = temper_agent_physique (agent);
  const TemperVitals *vitals = temper_agent_vitals (agent);
  const TemperLevels *levels = &vitals->levels;

  switch (reading) {
  case TEMPER_READING_WATER:
    return levels->water;
  case TEMPER_READING_ENERGY:
    return levels->energy;
  case TEMPER_READING_BLADDER:
    return levels->bladder;
  case TEMPER_READING_SLEEP_PRESSURE:
    return levels->sleep_pressure;
  case TEMPER_READING_ACTIVITY:
    return levels->is_asleep ? TEMPER_ACTIVITY_IDLE : vitals->activity;
  case TEMPER_READING_ASLEEP:
    return levels->is_asleep;
  case TEMPER_READING_SLEEP_DRIVE:
    return temper_mage_level (levels, TEMPER_URGE_SLEEPINESS);
  case TEMPER_READING_RHYTHM:
    return levels->rhythm;
  case TEMPER_READING_UNABSORBED:
    return levels->unabsorbed;
  case TEMPER_READING_NORMAL_WATER:
    return temper_mage_normal_water (&physique);
  case TEMPER_READING_RESTING_NEED:
    return temper_mage_resting_need (&physique);
  default:
    return levels->accidents;
  }
}

void
temper_vitals_write (const TemperAgent *agent, TemperReading reading, double value,
                     TemperEventId cause)
{
  TemperVitals *vitals = temper_agent_vitals (agent);
  const TemperSettingInfo *info = temper_setting_info (temper_reading_info (reading)->start);

  if (reading == TEMPER_READING_ACTIVITY) {
    vitals->activity = vitals->usual_activity =
        (TemperActivity)temper_clamp (round (value), 0, TEMPER_ACTIVITY_HIGH);
    return;
  }
  *(reading == TEMPER_READING_WATER     ? &vitals->levels.water
    : reading == TEMPER_READING_ENERGY  ? &vitals->levels.energy
    : reading == TEMPER_READING_BLADDER ? &vitals->levels.bladder
                                        : &vitals->levels.sleep_pressure) =
      temper_clamp (value, info->low, info->high);
  temper_vitals_retest (agent, cause);
}

/* A level is explained by the latest change of its grade. */
TemperEventId
temper_vitals_cause_of (const TemperAgent *agent, TemperReading reading)
{
  const TemperVitals *vitals = temper_agent_vitals (agent);

  if (reading == TEMPER_READING_ASLEEP || reading == TEMPER_READING_ACCIDENTS)
    return reading == TEMPER_READING_ASLEEP ? vitals->sleep_change : vitals->accident;
  if (reading == TEMPER_READING_SLEEP_PRESSURE)
    reading = TEMPER_READING_SLEEP_DRIVE;
  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++)
    if (temper_urge_reading (urge) == reading)
      return temper_agent_feeling (agent, agent->blueprint->physiology->needs[urge])->stimulus;
  return 0;
}

bool
temper_need_wins (const TemperAgent *agent, int gauge)
{
  const int urge = agent->blueprint->gauges[gauge].urge;

  if (urge == TEMPER_NONE)
    return false;

  const TemperPhysique physique = temper_agent_physique (agent);
  return (int)temper_mage_winner (&physique, &temper_agent_vitals (agent)->levels) == urge;
}

/* It asks the body itself, since grades are renewed only once in a tick. */
bool
temper_need_is_met (const TemperAgent *agent, int gauge)
{
  const int urge = agent->blueprint->gauges[gauge].urge;

  if (urge == TEMPER_NONE)
    return temper_equal (temper_agent_feeling (agent, gauge)->level, 0);

  const TemperPhysique physique = temper_agent_physique (agent);
  return temper_mage_grade (&physique, &temper_agent_vitals (agent)->levels, urge) == 0;
}

const TemperVitals *
temper_sim_vitals (TemperSim *self, TemperThingId thing)
{
  const TemperAgent view = temper_agent (self, thing);

  return view.blueprint->physiology ? temper_agent_vitals (&view) : NULL;
}

TemperPhysique
temper_sim_physique (TemperSim *self, TemperThingId agent)
{
  const TemperAgent view = temper_agent (self, agent);

  return temper_agent_physique (&view);
}
