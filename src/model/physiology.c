#include "model/physiology.h"

#include "base/i18n.h"

/* The constants are read straight from a row of settings, so the two orders must agree. */
#define STANDS_AT(field, ID)                                                                       \
  G_STATIC_ASSERT (offsetof (TemperConstants, field) ==                                            \
                   sizeof (double) * (TEMPER_SETTING_##ID - TEMPER_SETTING_BODY_WEIGHT))

STANDS_AT (water_share, WATER_MALE);
STANDS_AT (kcal_per_kg, KCAL_PER_KG);
STANDS_AT (base_urine, BASE_URINE);
STANDS_AT (awake_tau, AWAKE_TAU);
STANDS_AT (harmonics, HARMONIC_1);
STANDS_AT (sweat, SWEAT_IDLE);
STANDS_AT (bounds, THIRST_1);
STANDS_AT (ranks, THIRST_RANK);

const char *
temper_physiology_feeling (const TemperPhysiology *self, TemperUrge urge, int grade)
{
  static const char *const usual[TEMPER_N_URGES][TEMPER_TOP_GRADE + 1] = {
    { N_ ("not thirsty"), N_ ("barely thirsty"), N_ ("thirsty"), N_ ("very thirsty"),
      N_ ("extremely thirsty"), N_ ("incredibly thirsty") },
    { N_ ("full"), N_ ("neither hungry nor full"), N_ ("slightly hungry"), N_ ("moderately hungry"),
      N_ ("very hungry"), N_ ("extremely hungry") },
    { N_ ("no need to go"), N_ ("a faint need to go"), N_ ("a need to go"),
      N_ ("a strong need to go"), N_ ("an urgent need to go"), N_ ("unable to hold on") },
    { N_ ("fully alert"), N_ ("slightly sleepy"), N_ ("moderately sleepy"), N_ ("sleepy"),
      N_ ("very sleepy"), N_ ("unable to stay awake") },
  };

  return self->feelings[urge][grade] ? self->feelings[urge][grade] : _ (usual[urge][grade]);
}

const char *
temper_urge_name (TemperUrge urge)
{
  /* These are names, and are marked only so that the needs' labels can be translated. */
  static const char *const names[TEMPER_N_URGES] = { NC_ ("need", "thirst"), NC_ ("need", "hunger"),
                                                     NC_ ("need", "urination"),
                                                     NC_ ("need", "sleepiness") };

  return names[urge];
}

TemperReading
temper_urge_reading (TemperUrge urge)
{
  static const TemperReading readings[TEMPER_N_URGES] = {
    TEMPER_READING_WATER, TEMPER_READING_ENERGY, TEMPER_READING_BLADDER, TEMPER_READING_SLEEP_DRIVE
  };

  return readings[urge];
}

TemperSetting
temper_urge_bound_setting (TemperUrge urge, int grade)
{
  return TEMPER_SETTING_THIRST_1 + urge * TEMPER_TOP_GRADE + grade - 1;
}

int
temper_activity_find (const char *folded)
{
  static const char *const names[TEMPER_N_ACTIVITIES] = { TEMPER_ACTIVITY_NAMES };

  for (int activity = 0; activity < TEMPER_N_ACTIVITIES; activity++)
    if (g_str_equal (names[activity], folded))
      return activity;
  return TEMPER_NONE;
}
