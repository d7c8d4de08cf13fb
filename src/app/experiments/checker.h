#pragma once

#include "app/session/session.h"
#include "experiment/statistics.h"

/* Keeps checking the expectations and measures of the run that a session shows, on other threads:
 * first with its own seed, then with many. Work on an older run is dropped, and each old finding
 * stays until there is a newer one.
 *
 * Signal: "changed" */
#define TEMPER_TYPE_CHECKER (temper_checker_get_type ())
G_DECLARE_FINAL_TYPE (TemperChecker, temper_checker, TEMPER, CHECKER, GObject)

typedef struct {
  const TemperModel *model;
  const TemperProbe *probe; /* NULL while nothing is known */
  bool is_current;          /* of the run that is shown */
  bool has_fault;           /* a run stopped, so the rest means nothing */
} TemperChecked;

typedef struct {
  TemperChecked about;
  double value;    /* for an expectation 1 if it is met, and otherwise 0 */
  double known_at; /* the time from which that is certain */
  bool happened;   /* at that time; otherwise its time ran out */
  bool is_waiting; /* for an expectation that it comes after, which never came */
} TemperOwnCheck;

typedef struct {
  TemperChecked about;
  TemperVerdict verdict; /* a measure is met on the seeds where it has a value, and always passes */
  double mean;
} TemperSeedsCheck;

TemperChecker *temper_checker_new (TemperSession *session);

/* It rests while nobody looks. */
void temper_checker_set_active (TemperChecker *self, bool is_active);

/* By element and name. Good until the next "changed". */
TemperOwnCheck temper_checker_own (TemperChecker *self, TemperElement element, const char *name);
TemperSeedsCheck temper_checker_seeds (TemperChecker *self, TemperElement element,
                                       const char *name);
