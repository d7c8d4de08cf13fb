#include "experiment/sweep.h"

#include "experiment/decimal.h"
#include "experiment/probes.h"

/* A thread takes a batch of rows at a time, so that the seeds of a point share one load. */
enum { LARGEST_BATCH = 64, BATCHES_FOR_A_JOB = 8 };

struct TemperSweep {
  TemperSubject *subject;
  TemperResults *results;
  TemperWork *work;
  int first_row, batch_size;
  gint64 started_at;

  /* Under the work's lock */
  bool *is_done; /* by row */
  int n_finished;
  TemperDiagnostics *fault; /* of the earliest row */
  int fault_row;
};

/* The point that a thread is at. */
typedef struct {
  int index;
  double values[TEMPER_MOST_FACTORS];
  TemperModel *model;
} Point;

static bool
play (const TemperSweep *self, TemperModel *model, int seed, double *outputs,
      TemperDiagnostics *diagnostics)
{
  const TemperResults *results = self->results;
  g_autoptr (TemperSim) sim = temper_sim_new (model, (guint64)seed, NULL, diagnostics);
  g_autoptr (TemperProbes) probes = temper_probes_new (model);

  if (!sim)
    return false;
  while (temper_sim_tick (sim) < model->last_tick && !temper_work_is_cancelled (self->work) &&
         temper_sim_step (sim)) {
    if (results->n_measures > 0)
      temper_probes_observe_measures (probes, sim);
    if (results->n_outputs > results->n_measures)
      temper_probes_observe_expectations (probes, sim);
  }
  for (int i = 0; i < results->n_outputs; i++)
    outputs[i] = i < results->n_measures ? temper_as_printed (temper_probes_measure (probes, i))
                                         : temper_probes_is_met (probes, i - results->n_measures);
  temper_sim_report_fault (sim, diagnostics);
  return !temper_sim_has_fault (sim);
}

static void
publish (TemperSweep *self, int row, TemperDiagnostics **fault)
{
  temper_work_lock (self->work);
  self->is_done[row] = true;
  self->n_finished++;
  if (self->results->faults[row] && row < self->fault_row) {
    g_clear_pointer (&self->fault, temper_diagnostics_free);
    self->fault = g_steal_pointer (fault);
    self->fault_row = row;
  }
  temper_work_unlock (self->work);
}

static void
do_row (TemperSweep *self, int row, Point *point)
{
  TemperResults *results = self->results;
  const TemperDesign *design = results->design;
  const int run = temper_results_run (results, row);
  const int seed = run % design->n_seeds + 1;
  double *outputs = temper_results_row (results, row);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  if (!point->model || point->index != run / design->n_seeds) {
    point->index = run / design->n_seeds;
    temper_design_point (design, point->index, point->values);
    g_clear_pointer (&point->model, temper_model_unref);
    point->model = temper_design_load (design, point->values, self->subject, diagnostics);
  }
  results->faults[row] = !point->model || !play (self, point->model, seed, outputs, diagnostics);
  if (results->faults[row]) {
    temper_design_report_run (design, point->values, seed, diagnostics);
    for (int i = 0; i < results->n_outputs; i++)
      outputs[i] = i < results->n_measures ? NAN : 0;
  }
  if (!temper_work_is_cancelled (self->work))
    publish (self, row, &diagnostics);
}

static void
do_batch (int batch, void *data)
{
  TemperSweep *self = data;
  const int first = self->first_row + batch * self->batch_size;
  const int end = MIN (first + self->batch_size, self->results->n_rows);
  Point point = { 0 };

  for (int row = first; row < end && !temper_work_is_cancelled (self->work); row++)
    do_row (self, row, &point);
  g_clear_pointer (&point.model, temper_model_unref);
}

static void
do_sweep (void *data)
{
  TemperSweep *self = data;
  const int n_left = self->results->n_rows - self->first_row;

  temper_work_share (self->work, (n_left + self->batch_size - 1) / self->batch_size, do_batch,
                     self);
}

TemperSweep *
temper_sweep_start (TemperSubject *subject, TemperResults *results, int n_jobs)
{
  TemperSweep *self = g_new (TemperSweep, 1);
  TemperWork *work = temper_work_new (n_jobs);
  const int fair_batch =
      (results->n_rows - results->n_done) / (BATCHES_FOR_A_JOB * temper_work_jobs (work));
  const int rows_of_point = results->design->n_seeds / results->shard.count;

  *self = (TemperSweep){
    .subject = temper_subject_ref (subject),
    .results = results,
    .work = work,
    .first_row = results->n_done,
    .batch_size = CLAMP (MIN (fair_batch, rows_of_point), 1, LARGEST_BATCH),
    .started_at = g_get_monotonic_time (),
    .is_done = g_new0 (bool, results->n_rows + 1),
    .fault_row = results->n_rows,
  };
  temper_work_start (work, do_sweep, self);
  return self;
}

TemperWorkState
temper_sweep_poll (TemperSweep *self, double seconds)
{
  TemperResults *results = self->results;
  const bool has_ended = temper_work_wait (self->work, seconds);

  temper_work_lock (self->work);
  while (self->is_done[results->n_done])
    results->n_faults += results->faults[results->n_done++];
  temper_work_unlock (self->work);
  if (!has_ended)
    return TEMPER_WORK_RUNNING;
  if (results->n_done < results->n_rows)
    return TEMPER_WORK_CANCELLED;
  return results->n_faults > 0 ? TEMPER_WORK_FAILED : TEMPER_WORK_DONE;
}

double
temper_sweep_seconds_left (const TemperSweep *self)
{
  const double spent = (double)(g_get_monotonic_time () - self->started_at) / G_USEC_PER_SEC;

  temper_work_lock (self->work);

  const int n_finished = self->n_finished;
  temper_work_unlock (self->work);
  return n_finished > 0
             ? spent / n_finished * (self->results->n_rows - self->first_row - n_finished)
             : NAN;
}

void
temper_sweep_report_fault (const TemperSweep *self, TemperDiagnostics *diagnostics)
{
  temper_work_lock (self->work);
  for (int i = 0;
       self->fault_row < self->results->n_done && i < temper_diagnostics_count (self->fault); i++)
    temper_diagnostics_add_copy (diagnostics, temper_diagnostics_get (self->fault, i));
  temper_work_unlock (self->work);
}

void
temper_sweep_cancel (TemperSweep *self)
{
  temper_work_cancel (self->work);
}

void
temper_sweep_free (TemperSweep *self)
{
  temper_work_free (self->work);
  g_clear_pointer (&self->fault, temper_diagnostics_free);
  temper_subject_unref (self->subject);
  g_free (self->is_done);
  g_free (self);
}
