#include "model/readings.h"

#include "base/i18n.h"

#define ROW(ID, word, where, explanation, writable, thing)                                         \
  [TEMPER_READING_##ID] = { word, where, explanation, writable, thing }

static const TemperReadingInfo readings[TEMPER_N_READINGS] = {
  ROW (SETTING, "", 0, NULL, true, false),
  ROW (X, "x", TEMPER_OWNERS, N_ ("Where it is, from the left."), true, false),
  ROW (Y, "y", TEMPER_OWNERS, N_ ("Where it is, from the bottom."), true, false),
  ROW (HEADING, "heading", TEMPER_THINGS, N_ ("Which way it faces, from 0 up to 360."), true,
       false),
  ROW (ALTITUDE, "altitude", TEMPER_THINGS, N_ ("How far above the ground it is."), false, false),
  ROW (VELOCITY, "velocity", TEMPER_THINGS, N_ ("How fast it moved in the last tick."), false,
       false),
  ROW (STOCK, "stock", TEMPER_IN (OBJECT), N_ ("How much is left."), true, false),
  ROW (CARRYING, "carrying", TEMPER_IN (AGENT), N_ ("The object that it carries."), false, true),
  ROW (CARRIER, "carrier", TEMPER_IN (OBJECT), N_ ("The agent that carries it."), false, true),
  ROW (LEVEL, "", TEMPER_GAUGES, N_ ("The level, from 0 to 1."), true, false),
  ROW (ON, "on", TEMPER_GAUGES, N_ ("Whether it is on."), false, false),
  ROW (TARGET, "target", TEMPER_IN (EMOTION), N_ ("Whoever caused the latest stimulus."), false,
       true),
  ROW (VALUE, "", TEMPER_VALUES, N_ ("What it holds."), true, true),
  ROW (ACHIEVED, "achieved", TEMPER_IN (GOAL), N_ ("How often it has been achieved."), false,
       false),
  ROW (FAILED, "failed", TEMPER_IN (GOAL), N_ ("How often it has failed."), false, false),
  ROW (HELD, "held", TEMPER_IN (GOAL), N_ ("For how many targets it is held."), false, false),
  ROW (RUNNING, "running", TEMPER_IN (GOAL), N_ ("Whether the agent is pursuing it now."), false,
       false),
  ROW (ACTIVE, "active", TEMPER_TRIGGERS,
       N_ ("Whether its “when” is true; with “each”, of how many."), false, false),
};

const TemperReadingInfo *
temper_reading_info (TemperReading reading)
{
  return &readings[reading];
}

bool
temper_reading_find (TemperElement element, const char *name, TemperReading *reading)
{
  for (TemperReading known = 0; known < TEMPER_N_READINGS; known++) {
    if (temper_element_in (element, readings[known].elements) &&
        g_str_equal (readings[known].name, name)) {
      *reading = known;
      return true;
    }
  }
  return false;
}
