#pragma once

#include "app/session/session.h"
#include "experiment/sweep.h"
#include "experiment/tuner.h"

/* A window's latest sweep and latest tuning, of which one at a time can be at work. Each is of the
 * scenario as it was at its start. Opening another file drops both.
 *
 * Signals:
 *   "swept"    there are other results, or none; the old ones are freed after it
 *   "tuned"    likewise for tuning
 *   "changed"  anything else has */
#define TEMPER_TYPE_LAB (temper_lab_get_type ())
G_DECLARE_FINAL_TYPE (TemperLab, temper_lab, TEMPER, LAB, GObject)

/* More than this are better left to the command line, which can resume after a crash. */
enum { TEMPER_MOST_RUNS_IN_WINDOW = 1000000 };

typedef struct {
  TemperSubject *subject; /* NULL if there has been no such work */
  TemperDesign *design;
  TemperWorkState state;
  char *fault;   /* the first that a run met, or NULL */
  bool is_stale; /* the text has changed in more than its seed and the settings that are varied */
  char *gist;    /* of the text, to tell that by */

  /* A sweep's */
  TemperResults *results;
  TemperSweep *sweep;

  /* A tuning's */
  TemperTuner *tuner;
  TemperTuning tuning;
} TemperLabWork;

TemperLab *temper_lab_new (TemperSession *session);
TemperSession *temper_lab_get_session (TemperLab *self);
const TemperLabWork *temper_lab_get_sweep (TemperLab *self);
const TemperLabWork *temper_lab_get_tuning (TemperLab *self);

/* Of the run that is shown, of which there must be one. */
TemperSubject *temper_lab_dup_subject (TemperLab *self);

/* The one that is at work, or NULL. */
const TemperLabWork *temper_lab_get_running (TemperLab *self);

/* These give NULL, or as a new string why the work cannot start. Checking fills in the design. */
char *temper_lab_check (TemperLab *self, TemperDesign *design, bool is_for_tuning);
char *temper_lab_start (TemperLab *self, TemperDesign *design, bool is_for_tuning);

void temper_lab_cancel (TemperLab *self);
bool temper_lab_can_resume (TemperLab *self);
void temper_lab_resume (TemperLab *self);

/* These write into the document, as one step of undo: the values and the seed of one of the sweep's
 * runs, or the tuning's answer. They give NULL, or the reason for not doing so as a new string. */
char *temper_lab_open_run (TemperLab *self, int run);
char *temper_lab_apply_tuning (TemperLab *self);

/* Calls a view's function, with the view, on a signal. */
void temper_lab_watch (TemperLab *self, const char *signal_name, GCallback func, gpointer view);

/* The first error's cause and mend, as a new string. */
char *temper_first_error (const TemperDiagnostics *diagnostics);

/* The first run that met a fault, in results that have one. */
int temper_first_fault (const TemperResults *results);
