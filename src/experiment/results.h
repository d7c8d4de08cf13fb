#pragma once

#include "experiment/design.h"

/* Heads a measure that is named like an earlier column. */
#define TEMPER_MEASURE_PREFIX "measure."

/* What R and pandas read as a number that is missing, and yet not the empty cell of "never". */
#define TEMPER_FAULT_CELL "NaN"

/* The share of a sweep that one process does: every count-th run, from the index-th on. */
typedef struct {
  int index, count; /* the index counts from 1 */
} TemperShard;

enum { TEMPER_MOST_SHARDS = 100000 };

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
  bool *faults; /* by row: the run met a fault, so it has no measures and meets nothing */
  int n_faults; /* among those done */
} TemperResults;

/* Copies the design and the names, which end in NULL. */
TemperResults *temper_results_new (const TemperDesign *design, TemperShard shard,
                                   const char *const *outputs, int n_measures);
TemperResults *temper_results_new_for_model (const TemperDesign *design, TemperShard shard,
                                             const TemperModel *model, bool has_expectations);
TemperResults *temper_results_new_for_expectations (const TemperDesign *design,
                                                    const TemperModel *model);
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

/* Tidy CSV: run, seed, the varied paths and the measures. A measure without a value is empty, and
 * those of a run that met a fault are NaN. */
void temper_results_append_header (const TemperResults *self, GString *text);
void temper_results_append_row (const TemperResults *self, int row, GString *text);

/* Takes a line of that CSV, without its end, as the next row. False if it is not that row. */
bool temper_results_read_row (TemperResults *self, const char *line);

/* The header and every row that is done, as a new string. */
char *temper_results_to_csv (const TemperResults *self);

/* The SHA-256 of that, in hexadecimal, as a new string. */
char *temper_results_checksum (const TemperResults *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperResults, temper_results_free)
