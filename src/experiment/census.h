#pragma once

#include "base/diagnostics.h"
#include "model/model.h"
#include "model/repertoire.h"

/* Counts of what one agent improvises, summed over runs: the composite behaviours paper's three
 * experiments. */

typedef struct {
  bool *is_named; /* by atom: those that the experiment is about */
  int *counts;    /* by atom: in how many of the behaviours it is */
  int n_behaviours;
} TemperCompany;

typedef struct {
  TemperArena *arena;
  int n_runs, n_behaviours;
  int n_distinct[TEMPER_N_BODY_PARTS]; /* of one atom, of two and of three */
  int fewest, most;                    /* distinct ones in a run */
  TemperCompany with;                  /* the behaviours that have a named atom */
  TemperCompany after;                 /* those that have none, and come next after one that has */
} TemperCensus;

TemperCensus *temper_census_new (const TemperRepertoire *repertoire);
void temper_census_free (TemperCensus *self);

/* False, with diagnostics, if the run stops. */
bool temper_census_run (TemperCensus *self, TemperModel *model, TemperThingId agent, guint64 seed,
                        TemperDiagnostics *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperCensus, temper_census_free)
