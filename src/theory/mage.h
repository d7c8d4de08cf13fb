#pragma once

#include <stdbool.h>

/* MAGE's body: four internal levels, how they are regulated, and the needs that they give rise to.
 * Amounts are in ml and kcal, and times in seconds unless a field says otherwise. */

typedef enum {
  TEMPER_URGE_THIRST,
  TEMPER_URGE_HUNGER,
  TEMPER_URGE_URINATION,
  TEMPER_URGE_SLEEPINESS,
  TEMPER_N_URGES
} TemperUrge;

typedef enum {
  TEMPER_ACTIVITY_IDLE,
  TEMPER_ACTIVITY_RESTING,
  TEMPER_ACTIVITY_LIGHT,
  TEMPER_ACTIVITY_MEDIUM,
  TEMPER_ACTIVITY_HIGH,
  TEMPER_N_ACTIVITIES
} TemperActivity;

#define TEMPER_ACTIVITY_NAMES "idle", "resting", "light", "medium", "high"

typedef enum { TEMPER_SEX_MALE, TEMPER_SEX_FEMALE, TEMPER_N_SEXES } TemperSex;

enum { TEMPER_TOP_GRADE = 5, TEMPER_N_HARMONICS = 5 };

/* Every number of the model, in the order of the settings of <body>, which explain them. */
typedef struct {
  double weight, height, age;
  double water_share[TEMPER_N_SEXES], daily_loss, absorption;
  double kcal_per_kg, kcal_per_cm, kcal_per_year, kcal_offset[TEMPER_N_SEXES], eating_rate;
  double base_urine, excess_urine, voiding_rate, bladder_limit;
  double awake_tau, asleep_tau, sleep_limit, wake_limit, waking_grade;
  double amplitude, phase, harmonics[TEMPER_N_HARMONICS];
  double sweat[TEMPER_N_ACTIVITIES], factor[TEMPER_N_ACTIVITIES], medium_speed, high_speed;
  double bounds[TEMPER_N_URGES][TEMPER_TOP_GRADE]; /* where grades 1 to 5 begin */
  double ranks[TEMPER_N_URGES];
} TemperConstants;

typedef struct {
  const TemperConstants *constants;
  TemperSex sex;
  bool is_circadian;
} TemperPhysique;

typedef struct {
  double water, unabsorbed, energy, bladder, sleep_pressure;
  double rhythm; /* the circadian process, as it now stands */
  int accidents;
  bool is_asleep, is_voiding;
} TemperLevels;

/* What the body is doing while awake: one activity for a share of the time, and another for the
 * rest of it. */
typedef struct {
  TemperActivity activity, otherwise;
  double share;
} TemperEffort;

double temper_mage_normal_water (const TemperPhysique *self);
double temper_mage_resting_need (const TemperPhysique *self); /* kcal a day */
double temper_mage_rhythm (const TemperPhysique *self, double time_of_day);
TemperActivity temper_mage_activity_at (const TemperPhysique *self, double speed);

/* Falls asleep, wakes and voids at the very moment that a limit is reached, so that the levels do
 * not depend on how the time is divided. */
void temper_mage_pass_time (const TemperPhysique *self, TemperLevels *levels, TemperEffort effort,
                            double time_of_day, double seconds);

/* Water and energy are those of 100 g, as in the paper's Table 1. */
void temper_mage_ingest (const TemperPhysique *self, TemperLevels *levels, double grams,
                         double water, double energy);

/* The internal level behind a need, and the value of it at which a grade from 1 to 5 begins. */
double temper_mage_level (const TemperLevels *levels, TemperUrge urge);
double temper_mage_bound (const TemperPhysique *self, TemperUrge urge, int grade);

int temper_mage_grade (const TemperPhysique *self, const TemperLevels *levels, TemperUrge urge);
void temper_mage_grades (const TemperPhysique *self, const TemperLevels *levels,
                         int grades[TEMPER_N_URGES]);

/* The highest grade, and of equals the highest rank. TEMPER_N_URGES if every grade is 0. */
TemperUrge temper_mage_winner (const TemperPhysique *self, const TemperLevels *levels);

/* The grade with a fraction for the way through its zone. Setting it moves the internal level. */
double temper_mage_urgency (const TemperPhysique *self, const TemperLevels *levels,
                            TemperUrge urge);
void temper_mage_set_urgency (const TemperPhysique *self, TemperLevels *levels, TemperUrge urge,
                              double urgency);
