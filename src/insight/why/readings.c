/* Readings as whole noun phrases, since no language but English can take the format’s word. */

#include "insight/why/teller.h"

const char *
temper_say_reading (TemperTeller *self, const char *owner, TemperReading reading)
{
  switch (reading) {
  case TEMPER_READING_X:
    return temper_say (self, _ ("%s’s x"), owner);
  case TEMPER_READING_Y:
    return temper_say (self, _ ("%s’s y"), owner);
  case TEMPER_READING_HEADING:
    return temper_say (self, _ ("%s’s heading"), owner);
  case TEMPER_READING_ALTITUDE:
    return temper_say (self, _ ("%s’s altitude"), owner);
  case TEMPER_READING_VELOCITY:
    return temper_say (self, _ ("%s’s velocity"), owner);
  case TEMPER_READING_STOCK:
    return temper_say (self, _ ("what is left of %s"), owner);
  case TEMPER_READING_CARRYING:
    return temper_say (self, _ ("what %s carries"), owner);
  case TEMPER_READING_CARRIER:
    return temper_say (self, _ ("%s’s carrier"), owner);
  case TEMPER_READING_PLEASURE:
    return temper_say (self, _ ("the pleasure of %s’s mood"), owner);
  case TEMPER_READING_AROUSAL:
    return temper_say (self, _ ("the arousal of %s’s mood"), owner);
  case TEMPER_READING_DOMINANCE:
    return temper_say (self, _ ("the dominance of %s’s mood"), owner);
  case TEMPER_READING_WATER:
    return temper_say (self, _ ("%s’s body water"), owner);
  case TEMPER_READING_ENERGY:
    return temper_say (self, _ ("%s’s store of energy"), owner);
  case TEMPER_READING_BLADDER:
    return temper_say (self, _ ("the filling of %s’s bladder"), owner);
  case TEMPER_READING_ACCIDENTS:
    return temper_say (self, _ ("the count of %s’s accidents"), owner);
  case TEMPER_READING_UNABSORBED:
    return temper_say (self, _ ("the water in %s’s stomach"), owner);
  case TEMPER_READING_SLEEP_PRESSURE:
    return temper_say (self, _ ("%s’s sleep pressure"), owner);
  case TEMPER_READING_ACTIVITY:
    return temper_say (self, _ ("%s’s activity"), owner);
  case TEMPER_READING_SLEEP_DRIVE:
    return temper_say (self, _ ("%s’s sleep drive"), owner);
  case TEMPER_READING_RHYTHM:
    return temper_say (self, _ ("%s’s rhythm"), owner);
  case TEMPER_READING_NORMAL_WATER:
    return temper_say (self, _ ("%s’s normal water"), owner);
  case TEMPER_READING_RESTING_NEED:
    return temper_say (self, _ ("%s’s resting need"), owner);
  case TEMPER_READING_CHOICES:
    return temper_say (self, _ ("the count of %s’s choices"), owner);
  case TEMPER_READING_AMYGDALA_ANGER:
    return temper_say (self, _ ("the anger in %s’s amygdala"), owner);
  case TEMPER_READING_AMYGDALA_FEAR:
    return temper_say (self, _ ("the fear in %s’s amygdala"), owner);
  case TEMPER_READING_AMYGDALA_JOY:
    return temper_say (self, _ ("the joy in %s’s amygdala"), owner);
  default:
    return NULL;
  }
}

const char *
temper_say_reading_of_part (TemperTeller *self, const char *owner, const TemperPart *part,
                            TemperReading reading)
{
  switch (reading) {
  case TEMPER_READING_TARGET:
    return temper_say (self, _ ("the cause of %s’s “%s”"), owner, part->label);
  case TEMPER_READING_ACHIEVED:
    return temper_say (self, _ ("the count of %s’s successes at “%s”"), owner, part->label);
  case TEMPER_READING_FAILED:
    return temper_say (self, _ ("the count of %s’s failures at “%s”"), owner, part->label);
  case TEMPER_READING_GRADE:
    return temper_say (self, _ ("the grade of %s’s “%s”"), owner, part->label);
  case TEMPER_READING_FORCE:
    return temper_say (self, _ ("the force of %s’s “%s”"), owner, part->label);
  case TEMPER_READING_BALANCE:
    return temper_say (self, _ ("the balance of %s’s “%s”"), owner, part->label);
  case TEMPER_READING_PLAN_CHANCE:
  case TEMPER_READING_CHANCE:
    return temper_say (self, _ ("the chance of %s’s “%s”"), owner, part->label);
  case TEMPER_READING_WILL_SCORE:
    return temper_say (self, _ ("the will score of %s’s “%s”"), owner, part->label);
  case TEMPER_READING_CONTEXT_SCORE:
    return temper_say (self, _ ("the context score of %s’s “%s”"), owner, part->label);
  case TEMPER_READING_SCORE:
    return temper_say (self, _ ("the score of %s’s “%s”"), owner, part->label);
  default:
    return NULL;
  }
}

const char *
temper_bare_bodily_reading (TemperReading reading)
{
  static const char *const words[TEMPER_N_READINGS] = {
    [TEMPER_READING_WATER] = NC_ ("in a formula", "water"),
    [TEMPER_READING_ENERGY] = NC_ ("in a formula", "energy"),
    [TEMPER_READING_BLADDER] = NC_ ("in a formula", "bladder"),
    [TEMPER_READING_SLEEP_PRESSURE] = NC_ ("in a formula", "sleep pressure"),
    [TEMPER_READING_ACTIVITY] = NC_ ("in a formula", "activity"),
    [TEMPER_READING_SLEEP_DRIVE] = NC_ ("in a formula", "sleep drive"),
    [TEMPER_READING_RHYTHM] = NC_ ("in a formula", "rhythm"),
    [TEMPER_READING_UNABSORBED] = NC_ ("in a formula", "unabsorbed"),
    [TEMPER_READING_NORMAL_WATER] = NC_ ("in a formula", "normal water"),
    [TEMPER_READING_RESTING_NEED] = NC_ ("in a formula", "resting need"),
    [TEMPER_READING_ACCIDENTS] = NC_ ("in a formula", "accidents"),
  };

  return words[reading] ? g_dpgettext2 (GETTEXT_PACKAGE, "in a formula", words[reading]) : NULL;
}
