#include "experiment/trials.h"

#include <stdlib.h>

#include "experiment/nearness.h"

#define FAULT (-1) /* in place of each nearness of a run */
#define FAULTED_SHORTFALL 2

/* What the seeds to spare count for, beside those that the expectation needs. */
#define SPARE_WEIGHT 0.01

/* A shortfall above this needs no more seeds to be good enough to steer by. */
#define FAR 0.02

/* A point is tried on two seeds, then on three times as many, and so on while it looks good. The
 * stages do not depend on the jobs, and so neither does the answer. */
enum { FIRST_STAGE = 2, STAGE_GROWTH = 3 };

struct TemperTrials {
  const TemperSubject *subject;
  const TemperDesign *design;
  TemperWork *work;
  const TemperProbe *expectations;
  int n_expectations;
  bool runs_to_end; /* or else only until all is met, which could miss a later fault */
  GArray *seeds;
  GHashTable *tried; /* by a point's changes: a row of nearnesses for each of the first seeds */
};

typedef struct {
  const TemperTrials *trials;
  TemperModel *model;
  const int *seeds;
  double *rows;
} Batch;

TemperTrials *
temper_trials_new (const TemperSubject *subject, const TemperDesign *design, TemperWork *work)
{
  const TemperModel *model = temper_subject_model (subject);
  TemperTrials *self = g_new (TemperTrials, 1);

  *self = (TemperTrials){ subject,
                          design,
                          work,
                          model->expectations,
                          model->n_expectations,
                          .seeds = g_array_new (FALSE, FALSE, sizeof (int)),
                          .tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                          (GDestroyNotify)g_array_unref) };
  for (int seed = 1; seed <= design->n_seeds; seed++)
    g_array_append_val (self->seeds, seed);
  return self;
}

void
temper_trials_free (TemperTrials *self)
{
  g_array_unref (self->seeds);
  g_hash_table_unref (self->tried);
  g_free (self);
}

void
temper_trials_add_seed (TemperTrials *self, int seed)
{
  g_array_prepend_val (self->seeds, seed);
  g_hash_table_remove_all (self->tried);
}

char **
temper_trials_changes (const TemperDesign *design, const double *values)
{
  char **changes = temper_design_overrides (design, values);
  int n_kept = 0;

  for (int i = 0; i < design->n_factors; i++) {
    char *change = g_steal_pointer (&changes[i]);
    if (values[i] == design->factors[i].present)
      g_free (change);
    else
      changes[n_kept++] = change;
  }
  return changes;
}

static TemperModel *
load (const TemperTrials *self, const double *values, TemperDiagnostics *diagnostics)
{
  g_auto (GStrv) changes = temper_trials_changes (self->design, values);

  return temper_subject_load (self->subject, (const char *const *)changes, diagnostics);
}

static void
play (const TemperTrials *self, TemperModel *model, int seed, double *row,
      TemperDiagnostics *diagnostics)
{
  g_autoptr (TemperSim) sim =
      model ? temper_sim_new (model, (guint64)seed, NULL, diagnostics) : NULL;
  g_autoptr (TemperNearness) nearness = sim ? temper_nearness_new (model) : NULL;

  while (sim && temper_sim_tick (sim) < model->last_tick &&
         !temper_work_is_cancelled (self->work) &&
         (self->runs_to_end || !temper_nearness_is_settled (nearness, temper_sim_tick (sim))) &&
         temper_sim_step (sim))
    temper_nearness_observe (nearness, sim);
  for (int i = 0; i < self->n_expectations; i++)
    row[i] = sim && !temper_sim_has_fault (sim) ? temper_nearness_of (nearness, i) : FAULT;
  if (sim)
    temper_sim_report_fault (sim, diagnostics);
}

static void
play_item (int item, void *data)
{
  const Batch *batch = data;
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();

  play (batch->trials, batch->model, batch->seeds[item],
        batch->rows + (gsize)item * (gsize)batch->trials->n_expectations, ignored);
}

static GArray *
rows_new (const TemperTrials *self)
{
  return g_array_new (FALSE, TRUE, (guint)self->n_expectations * sizeof (double));
}

static double *
row_at (const TemperTrials *self, const GArray *rows, int index)
{
  return &g_array_index (rows, double, (gsize)index *(gsize)self->n_expectations);
}

/* Runs those of the first so many seeds that have no row yet. */
static void
fill_rows (TemperTrials *self, const double *values, const GArray *seeds, int n_seeds, GArray *rows)
{
  const int n_done = (int)rows->len;

  if (n_done >= n_seeds)
    return;

  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = load (self, values, ignored);
  g_array_set_size (rows, (guint)n_seeds);
  temper_work_share (
      self->work, n_seeds - n_done, play_item,
      &(Batch){ self, model, &g_array_index (seeds, int, n_done), row_at (self, rows, n_done) });
}

static int
compare_falling (const void *a, const void *b)
{
  return (*(const double *)a < *(const double *)b) - (*(const double *)a > *(const double *)b);
}

/* Over the best seeds, of which it takes the share. While only some of the seeds are tried, it
 * takes one standard error fewer, so that bad luck seldom drops a good point. */
static double
mean_lack (const double *sorted, int n_seeds, double share, bool is_final)
{
  const double error = sqrt (n_seeds * share * (1 - share));
  const int n_counted = is_final ? (int)ceil (n_seeds * share - TEMPER_TOLERANCE)
                                 : (int)round (n_seeds * share - error);
  double sum = 0;

  for (int i = 0; i < n_counted; i++)
    sum += 1 - sorted[i];
  return sum / MAX (n_counted, 1);
}

/* The seeds to spare are one standard error, so that the answer is likely to hold on others. */
static double
shortfall_over (const TemperTrials *self, const GArray *rows, int n_seeds)
{
  const bool is_final = n_seeds == (int)self->seeds->len;
  g_autoptr (TemperArena) arena = temper_arena_new ();
  double *sorted = TEMPER_NEW (arena, double, n_seeds);
  double sum = 0;

  for (int i = 0; i < self->n_expectations; i++) {
    const double share = self->expectations[i].share_of_seeds;
    const double safe_share = fmin (share + sqrt (share * (1 - share) / self->design->n_seeds), 1);
    for (int seed = 0; seed < n_seeds; seed++)
      sorted[seed] = row_at (self, rows, seed)[i];
    qsort (sorted, (gsize)n_seeds, sizeof *sorted, compare_falling);
    if (sorted[n_seeds - 1] == FAULT)
      return FAULTED_SHORTFALL;
    sum += (1 - SPARE_WEIGHT) * mean_lack (sorted, n_seeds, share, is_final) +
           SPARE_WEIGHT * mean_lack (sorted, n_seeds, safe_share, is_final);
  }
  return sum / self->n_expectations;
}

static GArray *
rows_of (TemperTrials *self, const double *values)
{
  g_auto (GStrv) changes = temper_trials_changes (self->design, values);
  g_autofree char *key = g_strjoinv (" ", changes);
  GArray *rows = g_hash_table_lookup (self->tried, key);

  if (!rows) {
    rows = rows_new (self);
    g_hash_table_insert (self->tried, g_steal_pointer (&key), rows);
  }
  return rows;
}

double
temper_trials_shortfall (TemperTrials *self, const double *values, double bar)
{
  const int n_seeds = (int)self->seeds->len;
  GArray *rows = rows_of (self, values);

  for (int stage = FIRST_STAGE;; stage *= STAGE_GROWTH) {
    const int n_tried = MIN (stage, n_seeds);
    fill_rows (self, values, self->seeds, n_tried, rows);

    const double shortfall = shortfall_over (self, rows, n_tried);
    if (shortfall > bar || (stage > FIRST_STAGE && shortfall > FAR) || n_tried == n_seeds)
      return shortfall;
  }
}

static void
report_fault (const TemperTrials *self, const double *values, int seed, double *row,
              TemperDiagnostics *diagnostics)
{
  g_autoptr (TemperModel) model = load (self, values, diagnostics);

  play (self, model, seed, row, diagnostics);
  temper_design_report_run (self->design, values, seed, diagnostics);
}

static bool
fails_where_it_matters (const TemperTrials *self, const double *row, const TemperVerdict *verdicts)
{
  for (int i = 0; i < self->n_expectations; i++)
    if (row[i] == FAULT || (row[i] < 1 && !verdicts[i].passes))
      return true;
  return false;
}

bool
temper_trials_judge (TemperTrials *self, const double *values, int first_seed, int n_seeds,
                     TemperVerdict *verdicts, GArray *failing_seeds, TemperDiagnostics *diagnostics)
{
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) rows = rows_new (self);
  const bool has_met_fault = self->runs_to_end;
  bool is_sound = true;

  self->runs_to_end = true;
  for (int seed = first_seed; seed < first_seed + n_seeds; seed++)
    g_array_append_val (seeds, seed);
  fill_rows (self, values, seeds, n_seeds, rows);
  for (int i = 0; i < self->n_expectations; i++) {
    verdicts[i] = (TemperVerdict){ 0 };
    for (int nth = 0; nth < n_seeds; nth++)
      temper_verdict_add (&verdicts[i], &self->expectations[i], first_seed + nth,
                          row_at (self, rows, nth)[i] == 1);
  }
  for (int nth = 0; nth < n_seeds; nth++) {
    if (failing_seeds && fails_where_it_matters (self, row_at (self, rows, nth), verdicts))
      g_array_append_val (failing_seeds, g_array_index (seeds, int, nth));
    if (is_sound && *row_at (self, rows, nth) == FAULT) {
      is_sound = false;
      report_fault (self, values, first_seed + nth, row_at (self, rows, nth), diagnostics);
    }
  }
  self->runs_to_end = has_met_fault || !is_sound;
  if (!is_sound)
    g_hash_table_remove_all (self->tried);
  return is_sound;
}
