#pragma once

#include <gio/gio.h>

#include "experiment/statistics.h"

/* How a scenario fares by its own expectations, or by those of a lesson. */

typedef enum {
  TEMPER_MARK_PASS,
  TEMPER_MARK_FAIL,
  TEMPER_MARK_MISMATCH, /* it lacks something that an expectation speaks of */
  TEMPER_MARK_FAULT,    /* a run stopped, and so met nothing */
  TEMPER_MARK_TIMEOUT,
  TEMPER_MARK_BROKEN,
  TEMPER_MARK_MISSING,
} TemperMarkStatus;

typedef struct {
  char *name;
  double needed_share;
  TemperVerdict verdict; /* with no seeds tried, if it could not be */
} TemperScore;

typedef struct {
  TemperMarkStatus status;
  GArray *scores; /* in the order of the expectations */
  char *problem;  /* on one line, or NULL */
} TemperMark;

/* With a score, yet to be tried, for each expectation of the model. That may be NULL. */
TemperMark *temper_mark_new (TemperMarkStatus status, const TemperModel *model);

/* The same for a file that did not load, with the reason. */
TemperMark *temper_mark_new_unread (const char *path, const TemperModel *model,
                                    const TemperDiagnostics *diagnostics);
void temper_mark_free (TemperMark *self);

static inline TemperScore *
temper_mark_score (const TemperMark *self, int index)
{
  return &g_array_index (self->scores, TemperScore, index);
}

int temper_mark_count_passed (const TemperMark *self);

/* The word that files and scripts know it by. */
const char *temper_mark_status_name (TemperMarkStatus status);

/* Takes the first few errors as its problem. */
void temper_mark_blame (TemperMark *self, TemperMarkStatus status,
                        const TemperDiagnostics *diagnostics);

/* Tries seeds 1 to n_seeds, and waits for them. No jobs means one for each core. */
TemperMark *temper_mark_subject (TemperSubject *subject, int n_seeds, int n_jobs,
                                 GCancellable *cancellable, TemperDiagnostics *diagnostics);

/* CSV with a row for each file, and a column for each expectation that any of them has. */
char *temper_marks_to_csv (const char *const *paths, const GPtrArray *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperMark, temper_mark_free)
