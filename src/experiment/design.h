#pragma once

#include "experiment/subject.h"
#include "scenario/edit.h"

/* Which settings an experiment varies, and at which points. Points and runs count from 0 here, and
 * from 1 in files. Run r is point r / n_seeds with seed r % n_seeds + 1. */

enum { TEMPER_MOST_FACTORS = 32, TEMPER_MOST_SEEDS = 1000000, TEMPER_MOST_RUNS = 10000000 };

/* Expectations are tried on so many, unless the user says otherwise. */
enum { TEMPER_USUAL_SEEDS = 20 };

/* In the order of the choices of an <experiment>'s design. */
typedef enum {
  TEMPER_DESIGN_GRID,   /* every combination; the last factor changes fastest */
  TEMPER_DESIGN_LATIN,  /* n_samples points of a Latin hypercube */
  TEMPER_DESIGN_MORRIS, /* n_samples trajectories of n_factors + 1 points */
  TEMPER_DESIGN_SOBOL,  /* n_samples blocks of n_factors + 2 points */
} TemperDesignKind;

typedef struct {
  char *path;
  double low, high; /* in metres, degrees and seconds */
  int count;        /* of values, in a grid; 0 if it is not given */

  /* Filled in by temper_design_check */
  TemperSetting setting;
  bool is_whole;
  double present; /* the scenario's own value; NAN for a formula */
} TemperFactor;

typedef struct {
  TemperDesignKind kind;
  TemperFactor factors[TEMPER_MOST_FACTORS];
  int n_factors;
  int n_samples; /* 0: the kind's default. Not for a grid */
  int n_seeds;
} TemperDesign;

/* A grid of no factors, with one seed. */
TemperDesign *temper_design_new (void);
TemperDesign *temper_design_copy (const TemperDesign *self);
void temper_design_free (TemperDesign *self);

/* False if there is no room for another. */
bool temper_design_add (TemperDesign *self, const char *path, double low, double high, int count);
void temper_design_remove (TemperDesign *self, int factor);

/* "grid", "latin", "morris" or "sobol" */
const char *temper_design_kind_name (TemperDesignKind kind);
bool temper_design_kind_find (const char *name, TemperDesignKind *kind);

/* Whether it is Morris's or Sobol's. */
bool temper_design_has_sensitivity (const TemperDesign *self);

/* The points of a trajectory or block; 1 for the other kinds. */
int temper_design_block_size (const TemperDesign *self);

int temper_design_samples (const TemperDesign *self);

/* These are doubles because a design that is yet to be checked may have any size. */
double temper_design_count_points (const TemperDesign *self);
double temper_design_count_runs (const TemperDesign *self);

/* The factors' values at a point, exactly as temper_digits prints them. */
void temper_design_point (const TemperDesign *self, int point, double *values);

/* The value that a factor takes for a number in its range: whole if it must be, and as printed. */
double temper_factor_settle (const TemperFactor *self, double value);

/* Each factor's PATH=VALUE, as for --set. */
char **temper_design_overrides (const TemperDesign *self, const double *values);

/* The subject at these values of the factors. NULL, with diagnostics, if one is wrong. */
TemperModel *temper_design_load (const TemperDesign *self, const double *values,
                                 const TemperSubject *subject, TemperDiagnostics *diagnostics);

/* Says which run a fault comes from. */
void temper_design_report_run (const TemperDesign *self, const double *values, int seed,
                               TemperDiagnostics *diagnostics);

/* Checking: design-check.c */

/* Adds a factor whose bounds are as typed, with any unit that its setting takes. */
bool temper_design_add_texts (TemperDesign *self, const TemperSubject *subject, const char *path,
                              const char *low, const char *high, int count,
                              TemperDiagnostics *diagnostics);

/* The same for PATH=LOW:HIGH or PATH=LOW:HIGH:COUNT. */
bool temper_design_parse_factor (TemperDesign *self, const TemperSubject *subject, const char *text,
                                 TemperDiagnostics *diagnostics);

/* Refuses wrong paths, values out of range and too many runs. Call it before a sweep. */
bool temper_design_check (TemperDesign *self, const TemperSubject *subject,
                          TemperDiagnostics *diagnostics);

/* The same for tuning, which uses only the factors' paths and bounds. */
bool temper_design_check_ranges (TemperDesign *self, const TemperSubject *subject,
                                 TemperDiagnostics *diagnostics);

/* In a scenario's text: design-text.c */

/* The <experiment> of this name; the model lists them. NULL, with diagnostics, if it has none. */
TemperDesign *temper_design_new_saved (const TemperSubject *subject, const char *name,
                                       TemperDiagnostics *diagnostics);

/* Warns of each <experiment> that a sweep would refuse. */
void temper_design_check_saved (const TemperModel *model, TemperDiagnostics *diagnostics);

/* Writes it as an <experiment>, in place of any of that name. */
bool temper_design_save (const TemperDesign *self, const char *name, TemperEdit *edit);

/* Writes the values of a checked design's factors into the subject's text, so that it runs as it
 * would with their overrides. This opens a run of a sweep. */
bool temper_design_apply (const TemperDesign *self, const double *values,
                          const TemperSubject *subject, TemperEdit *edit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperDesign, temper_design_free)
