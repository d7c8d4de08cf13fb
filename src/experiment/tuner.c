#include "experiment/tuner.h"

#include <string.h>

#include "experiment/search.h"

/* A check is larger than the search's set of seeds, since the smallest change lies at the edge of
 * what passes on those. Where it fails, some of its failing seeds join the set for another round.
 */
enum { CHECKED_FOR_A_SEED = 5, MOST_ROUNDS = 5, MOST_SEEDS_ADDED = 8 };

struct TemperTuner {
  TemperSubject *subject;
  TemperDesign *design;
  TemperWork *work;
  TemperVerdict *searched, *checked;
  TemperDiagnostics *fault;
  int n_checks;
  bool is_finished;
  TemperTuning tuning; /* under the work's lock */
};

static void
publish (const TemperSearch *search, void *data)
{
  TemperTuner *self = data;

  temper_work_lock (self->work);
  self->tuning.n_tries = search->n_tries;
  self->tuning.progress =
      fmin ((double)search->n_tries / temper_search_budget (self->design), 0.99);
  self->tuning.nearness = fmax (1 - search->best.shortfall, 0);
  memcpy (self->tuning.values, search->best.values, sizeof self->tuning.values);
  temper_work_unlock (self->work);
}

static void
enter (TemperTuner *self, TemperTuningStage stage)
{
  temper_work_lock (self->work);
  self->tuning.stage = stage;
  temper_work_unlock (self->work);
}

static int
count_checked (const TemperTuner *self)
{
  return CHECKED_FOR_A_SEED * self->design->n_seeds;
}

static int
first_seed_of_check (const TemperTuner *self, int nth)
{
  return self->design->n_seeds + nth * count_checked (self) + 1;
}

static bool
passes_on (TemperTuner *self, const TemperSearch *search, int first_seed, int n_seeds,
           TemperVerdict *verdicts, GArray *failing_seeds)
{
  bool passes = temper_trials_judge (search->trials, search->best.values, first_seed, n_seeds,
                                     verdicts, failing_seeds, self->fault);

  for (int i = 0; i < temper_subject_model (self->subject)->n_expectations; i++)
    passes &= verdicts[i].passes;
  return passes;
}

static bool
passes_search (TemperTuner *self, const TemperSearch *search)
{
  temper_diagnostics_free (self->fault);
  self->fault = temper_diagnostics_new ();
  return passes_on (self, search, 1, self->design->n_seeds, self->searched, NULL);
}

/* Each check has seeds that nothing before it has used. */
static bool
passes_check (TemperTuner *self, const TemperSearch *search)
{
  g_autoptr (GArray) failing = g_array_new (FALSE, FALSE, sizeof (int));

  enter (self, TEMPER_TUNING_CHECKING);
  if (passes_on (self, search, first_seed_of_check (self, self->n_checks++), count_checked (self),
                 self->checked, failing))
    return true;
  for (guint i = 0; i < MIN (failing->len, MOST_SEEDS_ADDED); i++)
    temper_trials_add_seed (search->trials, g_array_index (failing, int, i));
  return false;
}

static bool
do_round (TemperTuner *self, TemperSearch *search)
{
  enter (self, TEMPER_TUNING_SEARCHING);
  temper_search_find (search);
  enter (self, TEMPER_TUNING_SHRINKING);
  temper_search_shrink (search);

  const bool passes = passes_search (self, search);
  return passes_check (self, search) && passes;
}

static void
tune (void *data)
{
  TemperTuner *self = data;
  g_autoptr (TemperTrials) trials = temper_trials_new (self->subject, self->design, self->work);
  TemperSearch search = { self->design, trials, self->work, publish, self };

  temper_search_begin (&search);

  bool is_met = passes_search (self, &search) && passes_check (self, &search);
  for (int round = 0; !is_met && round < MOST_ROUNDS && (round == 0 || search.best.shortfall == 0);
       round++)
    is_met = do_round (self, &search);
  publish (&search, self);

  temper_work_lock (self->work);
  self->is_finished = !temper_work_is_cancelled (self->work);
  if (self->is_finished) {
    self->tuning.is_met = is_met;
    self->tuning.progress = 1;
    self->tuning.nearness = is_met ? 1 : self->tuning.nearness;
    self->tuning.searched = self->searched;
    self->tuning.checked = self->checked;
    self->tuning.first_checked_seed = first_seed_of_check (self, self->n_checks - 1);
  }
  temper_work_unlock (self->work);
}

TemperTuner *
temper_tuner_start (TemperSubject *subject, const TemperDesign *design, int n_jobs)
{
  const int n_expectations = temper_subject_model (subject)->n_expectations;

  g_return_val_if_fail (n_expectations > 0, NULL);

  TemperTuner *self = g_new (TemperTuner, 1);
  *self = (TemperTuner){
    .subject = temper_subject_ref (subject),
    .design = temper_design_copy (design),
    .work = temper_work_new (n_jobs),
    .searched = g_new0 (TemperVerdict, n_expectations),
    .checked = g_new0 (TemperVerdict, n_expectations),
    .fault = temper_diagnostics_new (),
  };
  temper_work_start (self->work, tune, self);
  return self;
}

TemperWorkState
temper_tuner_poll (TemperTuner *self, double seconds, TemperTuning *tuning)
{
  const bool has_ended = temper_work_wait (self->work, seconds);

  temper_work_lock (self->work);
  *tuning = self->tuning;
  temper_work_unlock (self->work);
  if (!has_ended)
    return TEMPER_WORK_RUNNING;
  if (!self->is_finished)
    return TEMPER_WORK_CANCELLED;
  return temper_diagnostics_count (self->fault) > 0 ? TEMPER_WORK_FAILED : TEMPER_WORK_DONE;
}

void
temper_tuner_report_fault (const TemperTuner *self, TemperDiagnostics *diagnostics)
{
  for (int i = 0; i < temper_diagnostics_count (self->fault); i++)
    temper_diagnostics_add_copy (diagnostics, temper_diagnostics_get (self->fault, i));
}

void
temper_tuner_cancel (TemperTuner *self)
{
  temper_work_cancel (self->work);
}

void
temper_tuner_free (TemperTuner *self)
{
  temper_work_free (self->work);
  temper_diagnostics_free (self->fault);
  g_free (self->searched);
  g_free (self->checked);
  temper_design_free (self->design);
  temper_subject_unref (self->subject);
  g_free (self);
}

bool
temper_tuning_apply (const TemperTuning *self, const TemperDesign *design,
                     const TemperSubject *subject, TemperEdit *edit)
{
  g_auto (GStrv) changes = temper_trials_changes (design, self->values);

  return temper_subject_write (subject, (const char *const *)changes, edit);
}
