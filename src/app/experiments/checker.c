#include "app/experiments/checker.h"

#include "app/experiments/lab.h"
#include "experiment/probes.h"
#include "experiment/sweep.h"

/* The many seeds wait for a pause in a drag. */
enum { REST_MILLISECONDS = 150, POLL_MILLISECONDS = 40 };

typedef struct {
  TemperModel *model;
  TemperProbes *probes;
  bool has_fault;
} OwnRun;

typedef struct {
  TemperSubject *subject;
  TemperResults *results;
} ManyRuns;

struct _TemperChecker {
  GObject parent;
  TemperSession *session;
  bool is_active;
  TemperModel *model; /* that the work is for */

  GCancellable *cancellable;
  TemperSweep *sweep;
  ManyRuns coming;
  guint timer;

  OwnRun *own;
  ManyRuns many;
};

G_DEFINE_FINAL_TYPE (TemperChecker, temper_checker, G_TYPE_OBJECT)

static void
own_run_free (gpointer data)
{
  OwnRun *run = data;

  temper_probes_free (run->probes);
  temper_model_unref (run->model);
  g_free (run);
}

static void
many_runs_clear (ManyRuns *runs)
{
  g_clear_pointer (&runs->results, temper_results_free);
  g_clear_pointer (&runs->subject, temper_subject_unref);
}

static void
run_own_seed (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  TemperModel *model = data;
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperSim) sim = temper_sim_new (model, model->seed, NULL, diagnostics);
  OwnRun run = { temper_model_ref (model), temper_probes_new (model) };

  while (sim && temper_sim_tick (sim) < model->last_tick &&
         !g_cancellable_is_cancelled (cancellable) && temper_sim_step (sim)) {
    temper_probes_observe_expectations (run.probes, sim);
    temper_probes_observe_measures (run.probes, sim);
  }
  run.has_fault = !sim || temper_sim_has_fault (sim);
  g_task_return_pointer (task, g_memdup2 (&run, sizeof run), own_run_free);
}

static gboolean
poll_seeds (gpointer data)
{
  TemperChecker *self = data;

  if (temper_sweep_poll (self->sweep, 0) == TEMPER_WORK_RUNNING)
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  g_clear_pointer (&self->sweep, temper_sweep_free);
  many_runs_clear (&self->many);
  self->many = self->coming;
  self->coming = (ManyRuns){ 0 };
  g_signal_emit_by_name (self, "changed");
  return G_SOURCE_REMOVE;
}

/* One core is left to the window. */
static void
start_seeds (gpointer data)
{
  TemperChecker *self = data;
  g_autoptr (TemperDesign) design = temper_design_new ();

  design->n_seeds = TEMPER_USUAL_SEEDS;
  self->coming =
      (ManyRuns){ temper_subject_new (self->model, NULL),
                  temper_results_new_for_model (design, TEMPER_WHOLE_SWEEP, self->model, true) };
  self->sweep = temper_sweep_start (self->coming.subject, self->coming.results,
                                    MAX ((int)g_get_num_processors () - 1, 1));
  self->timer = g_timeout_add (POLL_MILLISECONDS, poll_seeds, self);
}

/* A task that was cancelled gives nothing, however far it had come, and the checker may be gone. */
static void
on_own_seed_done (GObject *unused, GAsyncResult *result, gpointer data)
{
  OwnRun *run = g_task_propagate_pointer (G_TASK (result), NULL);
  TemperChecker *self = data;

  if (!run)
    return;
  g_clear_pointer (&self->own, own_run_free);
  self->own = run;
  self->timer = g_timeout_add_once (REST_MILLISECONDS, start_seeds, self);
  g_signal_emit_by_name (self, "changed");
}

static void
stop (TemperChecker *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->sweep, temper_sweep_free);
  many_runs_clear (&self->coming);
  g_clear_pointer (&self->model, temper_model_unref);
}

static void
forget (TemperChecker *self)
{
  g_clear_pointer (&self->own, own_run_free);
  many_runs_clear (&self->many);
}

static void
start (TemperChecker *self, TemperModel *model)
{
  self->model = temper_model_ref (model);
  self->cancellable = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_own_seed_done, self);
  g_task_set_task_data (task, temper_model_ref (model), (GDestroyNotify)temper_model_unref);
  g_task_run_in_thread (task, run_own_seed);
}

static void
follow (TemperChecker *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const bool is_known = self->many.subject && temper_subject_model (self->many.subject) == model;

  stop (self);
  if (!model)
    forget (self);
  else if (self->is_active && !is_known && model->n_expectations + model->n_measures > 0)
    start (self, (TemperModel *)model);
  g_signal_emit_by_name (self, "changed");
}

static void
temper_checker_finalize (GObject *object)
{
  TemperChecker *self = TEMPER_CHECKER (object);

  stop (self);
  forget (self);
  g_object_unref (self->session);
  G_OBJECT_CLASS (temper_checker_parent_class)->finalize (object);
}

static void
temper_checker_class_init (TemperCheckerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_checker_finalize;
  g_signal_new ("changed", TEMPER_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
temper_checker_init (TemperChecker *self)
{
}

TemperChecker *
temper_checker_new (TemperSession *session)
{
  TemperChecker *self = g_object_new (TEMPER_TYPE_CHECKER, NULL);

  self->session = g_object_ref (session);
  temper_session_watch (session, "run-changed", G_CALLBACK (follow), self);
  return self;
}

void
temper_checker_set_active (TemperChecker *self, bool is_active)
{
  self->is_active = is_active;
  if (is_active)
    follow (self);
  else
    stop (self);
}

static TemperChecked
look_up (TemperChecker *self, const TemperModel *model, TemperElement element, const char *name)
{
  const bool is_expectation = element == TEMPER_ELEMENT_EXPECT;
  const TemperProbe *probes = is_expectation ? model->expectations : model->measures;

  for (int i = 0; i < (is_expectation ? model->n_expectations : model->n_measures); i++)
    if (g_str_equal (probes[i].name, name))
      return (TemperChecked){ model, &probes[i],
                              model == temper_session_get_model (self->session) };
  return (TemperChecked){ 0 };
}

static void
read_expectation (TemperOwnCheck *check, const TemperProbes *probes)
{
  const TemperModel *model = check->about.model;
  const TemperProbe *probe = check->about.probe;
  const int index = (int)(probe - model->expectations);
  const gint64 tick = temper_probes_decided_at (probes, index);

  check->value = temper_probes_is_met (probes, index);
  check->happened = tick >= 0;
  check->is_waiting = probe->after != TEMPER_NONE && !temper_probes_is_met (probes, probe->after);
  check->known_at =
      (double)(tick >= 0 ? tick : MIN (probe->last_tick, model->last_tick)) * model->step;
}

TemperOwnCheck
temper_checker_own (TemperChecker *self, TemperElement element, const char *name)
{
  TemperOwnCheck check = { self->own ? look_up (self, self->own->model, element, name)
                                     : (TemperChecked){ 0 } };
  const TemperModel *model = check.about.model;

  if (!check.about.probe)
    return check;
  check.about.has_fault = self->own->has_fault;
  if (element == TEMPER_ELEMENT_EXPECT) {
    read_expectation (&check, self->own->probes);
    return check;
  }
  check.value =
      temper_probes_measure (self->own->probes, (int)(check.about.probe - model->measures));
  check.happened = check.about.probe->how == TEMPER_SETTING_FIRST && !isnan (check.value);
  check.known_at = check.happened ? check.value : (double)model->last_tick * model->step;
  return check;
}

static int
first_without (const TemperResults *results, int measure)
{
  for (int run = 0; run < results->n_done; run++)
    if (isnan (temper_results_row (results, run)[measure]))
      return run + 1;
  return 0;
}

TemperSeedsCheck
temper_checker_seeds (TemperChecker *self, TemperElement element, const char *name)
{
  const TemperResults *results = self->many.results;
  TemperSeedsCheck check = { results ? look_up (self, temper_subject_model (self->many.subject),
                                                element, name)
                                     : (TemperChecked){ 0 } };
  const TemperModel *model = check.about.model;

  if (!check.about.probe)
    return check;
  const bool is_expectation = element == TEMPER_ELEMENT_EXPECT;
  const int index =
      (int)(check.about.probe - (is_expectation ? model->expectations : model->measures));
  const TemperSummary summary =
      temper_results_summarise (results, 0, index + (is_expectation ? model->n_measures : 0));
  check.verdict = is_expectation ? temper_results_judge (results, model, index)
                                 : (TemperVerdict){ summary.n_values, results->n_done,
                                                    first_without (results, index), true };
  check.about.has_fault = results->n_faults > 0;
  if (check.about.has_fault)
    check.verdict = (TemperVerdict){ .failing_seed = temper_first_fault (results) + 1 };
  check.mean = summary.mean.value;
  return check;
}
