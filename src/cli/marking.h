#pragma once

#include "cli/batch.h"

/* What "test" does when it is given a lesson to mark by, or a table to write. */

/* The options, as typed. */
typedef struct {
  char *lesson, *csv, *time_limit;
} TemperMarkingOptions;

/* clang-format off */
#define TEMPER_MARKING_ENTRIES(options) \
  { "against", 0, 0, G_OPTION_ARG_FILENAME, &(options).lesson, \
    N_ ("Mark the files by this lesson’s expectations, duration and step"), N_ ("LESSON") }, \
  { "csv", 0, 0, G_OPTION_ARG_FILENAME, &(options).csv, \
    N_ ("Write a row for each file"), N_ ("OUT") }, \
  { "time-limit", 0, 0, G_OPTION_ARG_FILENAME, &(options).time_limit, \
    N_ ("Give up on a file after this much processor time"), "T" }
/* clang-format on */

void temper_marking_options_clear (TemperMarkingOptions *self);

static inline bool
temper_marking_is_wanted (const TemperMarkingOptions *self)
{
  return self->lesson || self->csv || self->time_limit;
}

TemperExit temper_marking_run (const TemperMarkingOptions *options, const TemperBatchOptions *batch,
                               char *const *files, int n_seeds, int n_jobs);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperMarkingOptions, temper_marking_options_clear)
