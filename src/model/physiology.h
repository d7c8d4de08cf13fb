#pragma once

#include "model/blueprint.h"

/* An agent's <body>. */
struct TemperPhysiology {
  const TemperPart *part;
  TemperSex sex;
  TemperActivity activity;
  bool is_circadian;
  TemperSlot constants; /* the first of them */
  TemperSlot water, energy, bladder, sleep_pressure;
  int needs[TEMPER_N_URGES];                                  /* gauges */
  const char *feelings[TEMPER_N_URGES][TEMPER_TOP_GRADE + 1]; /* NULL for the usual words */
};

/* It points into the thing's row of settings. */
static inline TemperPhysique
temper_physiology_in_row (const TemperPhysiology *self, const double *row)
{
  return (TemperPhysique){ (const TemperConstants *)&row[self->constants], self->sex,
                           self->is_circadian };
}

/* A grade in words, translated. */
const char *temper_physiology_feeling (const TemperPhysiology *self, TemperUrge urge, int grade);

/* The name of its need. */
const char *temper_urge_name (TemperUrge urge);

/* The reading of the internal level behind it. */
TemperReading temper_urge_reading (TemperUrge urge);

/* The setting that says where a grade from 1 to 5 begins. */
TemperSetting temper_urge_bound_setting (TemperUrge urge, int grade);

/* TEMPER_NONE if the word names no level of activity. */
int temper_activity_find (const char *folded);
