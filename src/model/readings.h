#pragma once

#include "model/settings.h"

/* What a path can read from a run. */
typedef enum {
  TEMPER_READING_SETTING, /* not a row of the table: the present value of a setting */
  TEMPER_READING_X,
  TEMPER_READING_Y,
  TEMPER_READING_HEADING,
  TEMPER_READING_ALTITUDE,
  TEMPER_READING_VELOCITY,
  TEMPER_READING_STOCK,
  TEMPER_READING_CARRYING,
  TEMPER_READING_CARRIER,
  TEMPER_READING_LEVEL,
  TEMPER_READING_ON,
  TEMPER_READING_TARGET,
  TEMPER_READING_VALUE,
  TEMPER_READING_ACHIEVED,
  TEMPER_READING_FAILED,
  TEMPER_READING_HELD,
  TEMPER_READING_RUNNING,
  TEMPER_READING_ACTIVE,
  TEMPER_READING_GRADE,
  TEMPER_READING_WINS,
  TEMPER_READING_FORCE,
  TEMPER_READING_BALANCE,
  TEMPER_READING_PLAN_CHANCE,
  TEMPER_READING_CHANCE,
  TEMPER_READING_WATER,
  TEMPER_READING_ENERGY,
  TEMPER_READING_BLADDER,
  TEMPER_READING_SLEEP_PRESSURE,
  TEMPER_READING_ACTIVITY,
  TEMPER_READING_ASLEEP,
  TEMPER_READING_SLEEP_DRIVE,
  TEMPER_READING_RHYTHM,
  TEMPER_READING_UNABSORBED,
  TEMPER_READING_NORMAL_WATER,
  TEMPER_READING_RESTING_NEED,
  TEMPER_READING_ACCIDENTS,
  TEMPER_READING_WILL,
  TEMPER_READING_PERCEIVED,
  TEMPER_READING_WILL_SCORE,
  TEMPER_READING_CONTEXT_SCORE,
  TEMPER_READING_SCORE,
  TEMPER_READING_DOING,
  TEMPER_READING_CHOICES,
  TEMPER_READING_AMYGDALA_ANGER,
  TEMPER_READING_AMYGDALA_FEAR,
  TEMPER_READING_AMYGDALA_JOY,
  TEMPER_READING_PLEASURE,
  TEMPER_READING_AROUSAL,
  TEMPER_READING_DOMINANCE,
  TEMPER_N_READINGS
} TemperReading;

typedef struct {
  const char *name; /* the path's last word; empty where the part's own path reads it */
  TemperElementSet elements;
  const char *help; /* untranslated */
  bool is_writable; /* by <set> */
  bool may_be_thing;
  TemperSetting start; /* gives its first value, and so its range; if there is one */
} TemperReadingInfo;

static inline bool
temper_reading_is_of_amygdala (TemperReading reading)
{
  return reading >= TEMPER_READING_AMYGDALA_ANGER && reading <= TEMPER_READING_AMYGDALA_JOY;
}

const TemperReadingInfo *temper_reading_info (TemperReading reading);

static inline bool
temper_reading_is_bodily (TemperReading reading)
{
  return reading >= TEMPER_READING_WATER && reading <= TEMPER_READING_ACCIDENTS;
}

static inline bool
temper_reading_is_of_repertoire (TemperReading reading)
{
  return reading >= TEMPER_READING_WILL && reading <= TEMPER_READING_CHOICES;
}

static inline bool
temper_reading_is_of_mood (TemperReading reading)
{
  return reading >= TEMPER_READING_PLEASURE && reading <= TEMPER_READING_DOMINANCE;
}

bool temper_reading_find (TemperElement element, const char *name, TemperReading *reading);
