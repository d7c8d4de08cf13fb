#pragma once

#include "experiment/design.h"

/* The share of a sweep that one process does: every count-th run, from the index-th on. */
typedef struct {
  int index, count; /* the index counts from 1 */
} TemperShard;

#define TEMPER_WHOLE_SWEEP ((TemperShard){ 1, 1 })

/* A row for each run of a shard, so in a whole sweep a row is a run. The outputs are the measures,
 * NAN where there is no value, and then any expectations, as 1 for met and 0 for not. */
typedef struct {
  TemperDesign *design;
  TemperShard shard;
  char **outputs; /* their names */
  int n_outputs, n_measures;
  int n_rows;
  int n_done; /* rows before this one may be read */
  double *values;
} TemperResults;

/* Copies the design and the names, which end in NULL. */
TemperResults *temper_results_new (const TemperDesign *design, TemperShard shard,
                                   const char *const *outputs, int n_measures);
TemperResults *temper_results_new_for_model (const TemperDesign *design, TemperShard shard,
                                             const TemperModel *model, bool has_expectations);
void temper_results_free (TemperResults *self);

static inline double *
temper_results_row (const TemperResults *self, int row)
{
  return self->values + (gsize)row * (gsize)self->n_outputs;
}

static inline int
temper_results_run (const TemperResults *self, int row)
{
  return row * self->shard.count + self->shard.index - 1;
}

/* Tidy CSV: run, seed, the varied paths and the measures. */
void temper_results_append_header (const TemperResults *self, GString *text);
void temper_results_append_row (const TemperResults *self, int row, GString *text);

/* The header and every row that is done, as a new string. */
char *temper_results_to_csv (const TemperResults *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperResults, temper_results_free)
