#pragma once

#include "experiment/statistics.h"
#include "experiment/work.h"

/* Searches the factors' ranges, on threads of its own, for the smallest change that meets the
 * scenario's expectations. The same subject and design always give the same answer. One thread
 * starts, polls and frees it. */
typedef struct TemperTuner TemperTuner;

typedef enum {
  TEMPER_TUNING_SEARCHING,
  TEMPER_TUNING_SHRINKING, /* the expectations are met; now for a smaller change and round values */
  TEMPER_TUNING_CHECKING,  /* on seeds that the search did not use */
} TemperTuningStage;

typedef struct {
  TemperTuningStage stage;
  int n_tries;     /* points so far */
  double progress; /* the share of the budget that is spent; most searches end early */
  double nearness; /* of the best point, from 0 to 1, where all expectations are met */
  double values[TEMPER_MOST_FACTORS]; /* the best point */

  /* Once it is done */
  bool is_met;                   /* on the seeds of the search and on those of the check */
  const TemperVerdict *searched; /* by expectation, on seeds 1 to n_seeds */
  const TemperVerdict *checked;  /* on five times as many others, from first_checked_seed on */
  int first_checked_seed;
} TemperTuning;

/* The design must have passed temper_design_check_ranges, and is copied. Its n_seeds are those to
 * search on; 20 suits most. The scenario must have expectations. No jobs means one for each core.
 */
TemperTuner *temper_tuner_start (TemperSubject *subject, const TemperDesign *design, int n_jobs);

/* Waits for the end for at most this long, which may be 0. The verdicts last as long as the tuner.
 */
TemperWorkState temper_tuner_poll (TemperTuner *self, double seconds, TemperTuning *tuning);

/* After TEMPER_WORK_FAILED, when even the best point meets a fault. */
void temper_tuner_report_fault (const TemperTuner *self, TemperDiagnostics *diagnostics);

/* Freeing cancels too. */
void temper_tuner_cancel (TemperTuner *self);
void temper_tuner_free (TemperTuner *self);

/* Writes the values that differ from the scenario's own, as temper_subject_write does. */
bool temper_tuning_apply (const TemperTuning *self, const TemperDesign *design,
                          const TemperSubject *subject, TemperEdit *edit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperTuner, temper_tuner_free)
