#include "model/readings.h"

#include "base/i18n.h"

#define ROW(ID, word, where, explanation, writable, thing)                                         \
  [TEMPER_READING_##ID] = { word, where, explanation, writable, thing }
#define BODY_LEVEL(ID, word, explanation, START)                                                   \
  [TEMPER_READING_##                                                                               \
      ID] = { word, TEMPER_IN (BODY), explanation, true, false, TEMPER_SETTING_##START }
#define BODY_ROW(ID, word, explanation) ROW (ID, word, TEMPER_IN (BODY), explanation, false, false)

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
  ROW (PLEASURE, "pleasure", TEMPER_IN (MOOD), N_ ("From −1 for miserable to 1 for happy."), true,
       false),
  ROW (AROUSAL, "arousal", TEMPER_IN (MOOD), N_ ("From −1 for drowsy to 1 for excited."), true,
       false),
  ROW (DOMINANCE, "dominance", TEMPER_IN (MOOD), N_ ("From −1 for helpless to 1 for in control."),
       true, false),
  ROW (GRADE, "grade", TEMPER_IN (NEED), N_ ("The level as a grade from 0 to 5."), false, false),
  ROW (WINS, "wins", TEMPER_IN (NEED), N_ ("Whether it is the most urgent of a body’s four needs."),
       false, false),
  ROW (FORCE, "force", TEMPER_IN (PLAN), N_ ("The force of its motive; 0 without one."), false,
       false),
  ROW (BALANCE, "balance", TEMPER_IN (PLAN),
       N_ ("The levels of the needs that it supports, less those that it undermines."), false,
       false),
  ROW (PLAN_CHANCE, "chance", TEMPER_IN (PLAN),
       N_ ("The exact chance of winning its first contest."), false, false),
  ROW (CHANCE, "chance", TEMPER_IN (CONTEST), N_ ("The exact chance of winning."), false, false),
  BODY_LEVEL (WATER, "water", N_ ("The water in the body, in ml."), START_WATER),
  BODY_LEVEL (ENERGY, "energy", N_ ("The energy in store, in kcal."), START_ENERGY),
  BODY_LEVEL (BLADDER, "bladder", N_ ("What the bladder holds, in ml."), START_BLADDER),
  BODY_LEVEL (SLEEP_PRESSURE, "sleep_pressure",
              N_ ("What waking builds up and sleep takes away, from 0 to 1."), START_PRESSURE),
  ROW (
      ACTIVITY, "activity", TEMPER_IN (BODY),
      N_ ("How hard it worked in the last tick: idle (0), resting, light, medium or high (4). Setting it changes the usual level."),
      true, false),
  BODY_ROW (ASLEEP, "asleep", N_ ("Whether it is asleep.")),
  BODY_ROW (SLEEP_DRIVE, "sleep_drive",
            N_ ("The sleep pressure less the rhythm. Sleepiness goes by this.")),
  BODY_ROW (RHYTHM, "rhythm",
            N_ ("How far the time of day favours waking; 0 unless it is circadian.")),
  BODY_ROW (UNABSORBED, "unabsorbed", N_ ("Water that is swallowed but not yet absorbed, in ml.")),
  BODY_ROW (NORMAL_WATER, "normal_water", N_ ("The water that it should hold, in ml.")),
  BODY_ROW (RESTING_NEED, "resting_need",
            N_ ("The energy that it would use in a day of sleep, in kcal.")),
  BODY_ROW (ACCIDENTS, "accidents", N_ ("How often the bladder has emptied by itself.")),
  [TEMPER_READING_WILL] = { "", TEMPER_IN (WILL), N_ ("The level, from 0 to 1."), true, false,
                            TEMPER_SETTING_WILL_START },
  ROW (PERCEIVED, "", TEMPER_IN (CONTEXT), N_ ("Whether it is the one perceived in its category."),
       false, false),
  ROW (WILL_SCORE, "will_score", TEMPER_IN (ATOM), N_ ("How well it would serve the wills now."),
       false, false),
  ROW (CONTEXT_SCORE, "context_score", TEMPER_IN (ATOM),
       N_ ("How well it suits the contexts now; 0 if it cannot be done."), false, false),
  ROW (SCORE, "score", TEMPER_IN (ATOM), N_ ("The will score times the context score."), false,
       false),
  ROW (DOING, "doing", TEMPER_IN (ATOM),
       N_ ("Whether the agent is doing it, and no longer on the way."), false, false),
  ROW (CHOICES, "choices", TEMPER_IN (REPERTOIRE), N_ ("How many choices it has made."), false,
       false),
  ROW (AMYGDALA_ANGER, "anger", TEMPER_IN (AMYGDALA),
       N_ ("The anger that it answers with, from 0 to 1."), false, false),
  ROW (AMYGDALA_FEAR, "fear", TEMPER_IN (AMYGDALA),
       N_ ("The fear that it answers with, from 0 to 1."), false, false),
  ROW (AMYGDALA_JOY, "joy", TEMPER_IN (AMYGDALA), N_ ("The joy that it answers with, from 0 to 1."),
       false, false),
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
