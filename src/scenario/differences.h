#pragma once

#include "model/model.h"

/* One way in which two scenarios differ: a setting with its two values, or else a sentence. */
typedef struct {
  char *path, *values[2]; /* a value is NULL where it is not given */
  char *sentence;
} TemperDifference;

/* A time in a run, as a new string. */
typedef char *(*TemperTimeFunc) (const TemperModel *model, double seconds);

/* What differs once kinds and defaults are taken into account, leaving out what cannot affect a
 * run, such as notes and expectations. Both models must keep their declarations. The names are as
 * they stand within a sentence. It stops looking when it has found the most. */
GPtrArray *temper_differences (const TemperModel *const models[2], const char *const names[2],
                               TemperTimeFunc word_time, guint most);
