#include "app/experiments/lab.h"

#include "base/i18n.h"
#include "experiment/gist.h"

enum { POLL_MILLISECONDS = 100 };

struct _TemperLab {
  GObject parent;
  TemperSession *session;
  TemperLabWork sweep, tuning;
  guint poller;
};

G_DEFINE_FINAL_TYPE (TemperLab, temper_lab, G_TYPE_OBJECT)

static void
work_clear (TemperLabWork *work)
{
  g_clear_pointer (&work->sweep, temper_sweep_free);
  g_clear_pointer (&work->tuner, temper_tuner_free);
  g_clear_pointer (&work->results, temper_results_free);
  g_clear_pointer (&work->design, temper_design_free);
  g_clear_pointer (&work->subject, temper_subject_unref);
  g_free (work->fault);
  g_free (work->gist);
  *work = (TemperLabWork){ .state = TEMPER_WORK_DONE };
}

/* Views may still point into the old work until they have heard of the new. */
static void
replace_work (TemperLab *self, TemperLabWork *place, TemperLabWork work)
{
  TemperLabWork old = *place;

  *place = work;
  g_signal_emit_by_name (self, place == &self->sweep ? "swept" : "tuned");
  work_clear (&old);
  g_signal_emit_by_name (self, "changed");
}

char *
temper_first_error (const TemperDiagnostics *diagnostics)
{
  for (int i = 0; i < temper_diagnostics_count (diagnostics); i++)
    if (temper_diagnostics_get (diagnostics, i)->severity == TEMPER_ERROR)
      return g_strdup (temper_diagnostics_get (diagnostics, i)->message);
  return NULL;
}

int
temper_first_fault (const TemperResults *results)
{
  int run = 0;

  while (run < results->n_done - 1 && !results->faults[run])
    run++;
  return run;
}

static void
note_fault (TemperLabWork *work)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  GString *text = g_string_new (NULL);

  if (work->sweep)
    temper_sweep_report_fault (work->sweep, diagnostics);
  else
    temper_tuner_report_fault (work->tuner, diagnostics);
  for (int i = 0; i < temper_diagnostics_count (diagnostics); i++)
    g_string_append_printf (text, i > 0 ? " %s" : "%s",
                            temper_diagnostics_get (diagnostics, i)->message);
  work->fault = g_string_free (text, FALSE);
}

static gboolean
poll_work (gpointer data)
{
  TemperLab *self = data;
  TemperLabWork *work = (TemperLabWork *)temper_lab_get_running (self);

  if (work) {
    work->state = work->sweep ? temper_sweep_poll (work->sweep, 0)
                              : temper_tuner_poll (work->tuner, 0, &work->tuning);
    if (!work->fault &&
        (work->sweep ? work->results->n_faults > 0 : work->state == TEMPER_WORK_FAILED))
      note_fault (work);
    if (work->state != TEMPER_WORK_RUNNING)
      g_clear_pointer (&work->sweep, temper_sweep_free);
  }
  if (!temper_lab_get_running (self))
    g_clear_handle_id (&self->poller, g_source_remove);
  g_signal_emit_by_name (self, "changed");
  return G_SOURCE_CONTINUE;
}

static void
keep_polling (TemperLab *self)
{
  if (!self->poller)
    self->poller = g_timeout_add (POLL_MILLISECONDS, poll_work, self);
}

TemperSubject *
temper_lab_dup_subject (TemperLab *self)
{
  return temper_subject_new ((TemperModel *)temper_session_get_model (self->session), NULL);
}

static void
judge (TemperLabWork *work, const TemperSubject *now)
{
  g_autofree char *gist = work->subject ? temper_gist (now, work->design) : NULL;

  work->is_stale = work->subject && (!gist || g_strcmp0 (gist, work->gist) != 0);
}

static void
on_run_changed (TemperLab *self)
{
  if (temper_session_get_model (self->session) && (self->sweep.subject || self->tuning.subject)) {
    g_autoptr (TemperSubject) now = temper_lab_dup_subject (self);
    judge (&self->sweep, now);
    judge (&self->tuning, now);
  }
  g_signal_emit_by_name (self, "changed");
}

static void
drop_if_foreign (TemperLab *self, TemperLabWork *work)
{
  const char *path = temper_document_get_path (temper_session_get_document (self->session));

  if (work->subject && g_strcmp0 (path, temper_subject_source (work->subject)->path) != 0)
    replace_work (self, work, (TemperLabWork){ .state = TEMPER_WORK_DONE });
}

/* Reloading the same file keeps what may have taken long. */
static void
on_loaded (TemperLab *self)
{
  drop_if_foreign (self, &self->sweep);
  drop_if_foreign (self, &self->tuning);
}

static const char *
find_obstacle (TemperLab *self, const TemperDesign *design, bool is_for_tuning)
{
  const TemperModel *model = temper_session_get_model (self->session);

  if (!model ||
      (!temper_session_is_current (self->session) && temper_session_has_errors (self->session)))
    return _ ("Mend the errors in Source first.");
  if (is_for_tuning && model->n_expectations == 0)
    return _ ("Tuning needs something to aim for. Add an expectation in the Expectations tab.");
  if (model->n_expectations + model->n_measures == 0)
    return _ (
        "There is nothing to record. Add an expectation or a measure in the Expectations tab.");
  if (is_for_tuning && design->n_factors == 0)
    return _ ("Add a setting for tuning to change.");
  if (!is_for_tuning && temper_design_count_runs (design) > TEMPER_MOST_RUNS_IN_WINDOW)
    return _ (
        "That is over a million runs. Take fewer, or keep the experiment and give it to “temper-cli sweep”.");
  return NULL;
}

char *
temper_lab_check (TemperLab *self, TemperDesign *design, bool is_for_tuning)
{
  const char *obstacle = find_obstacle (self, design, is_for_tuning);

  if (obstacle)
    return g_strdup (obstacle);

  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperSubject) subject = temper_lab_dup_subject (self);
  (is_for_tuning ? temper_design_check_ranges : temper_design_check) (design, subject, diagnostics);
  return temper_first_error (diagnostics);
}

char *
temper_lab_start (TemperLab *self, TemperDesign *design, bool is_for_tuning)
{
  char *problem = temper_lab_check (self, design, is_for_tuning);

  if (problem || temper_lab_get_running (self))
    return problem;

  TemperLabWork work = { temper_lab_dup_subject (self), temper_design_copy (design),
                         TEMPER_WORK_RUNNING };
  work.gist = temper_gist (work.subject, design);
  if (is_for_tuning) {
    /* The few seeds that suit many samples are too few to tune on. */
    if (design->kind != TEMPER_DESIGN_GRID)
      work.design->n_seeds = MAX (design->n_seeds, TEMPER_USUAL_SEEDS);
    work.tuner = temper_tuner_start (work.subject, work.design, 0);
  } else {
    work.results = temper_results_new_for_model (design, TEMPER_WHOLE_SWEEP,
                                                 temper_subject_model (work.subject), true);
    work.sweep = temper_sweep_start (work.subject, work.results, 0);
  }
  keep_polling (self);
  replace_work (self, is_for_tuning ? &self->tuning : &self->sweep, work);
  return NULL;
}

void
temper_lab_cancel (TemperLab *self)
{
  if (self->sweep.sweep)
    temper_sweep_cancel (self->sweep.sweep);
  if (self->tuning.state == TEMPER_WORK_RUNNING)
    temper_tuner_cancel (self->tuning.tuner);
}

bool
temper_lab_can_resume (TemperLab *self)
{
  return self->sweep.state == TEMPER_WORK_CANCELLED && !temper_lab_get_running (self);
}

void
temper_lab_resume (TemperLab *self)
{
  if (!temper_lab_can_resume (self))
    return;
  self->sweep.state = TEMPER_WORK_RUNNING;
  self->sweep.sweep = temper_sweep_start (self->sweep.subject, self->sweep.results, 0);
  keep_polling (self);
  g_signal_emit_by_name (self, "changed");
}

static TemperEdit *
begin_edit (TemperLab *self)
{
  return temper_document_begin_edit (temper_session_get_document (self->session));
}

static char *
finish_edit (TemperLab *self, TemperEdit *edit, bool is_written)
{
  if (is_written)
    return temper_document_try (temper_session_get_document (self->session), edit);
  return g_strdup (
      temper_session_has_errors (self->session)
          ? _ ("Mend the errors in Source first.")
          : _ ("The scenario no longer has all of these settings. Undo the change, or start again."));
}

char *
temper_lab_open_run (TemperLab *self, int run)
{
  const TemperDesign *design = self->sweep.design;
  g_autoptr (TemperEdit) edit = begin_edit (self);
  double values[TEMPER_MOST_FACTORS];

  temper_design_point (design, run / design->n_seeds, values);

  const bool is_written = temper_design_apply (design, values, self->sweep.subject, edit);
  temper_edit_set (edit, &(TemperAddress){ .setting = TEMPER_SETTING_SEED },
                   temper_digits (run % design->n_seeds + 1).text);
  return finish_edit (self, edit, is_written);
}

/* Writing only what the answer changes keeps the rest inherited, but is right only while the rest
 * is as it was. */
char *
temper_lab_apply_tuning (TemperLab *self)
{
  const TemperLabWork *work = &self->tuning;
  g_autoptr (TemperEdit) edit = begin_edit (self);
  const bool is_as_it_was =
      g_str_equal (temper_edit_text (edit), temper_subject_source (work->subject)->text);

  return finish_edit (
      self, edit,
      is_as_it_was ? temper_tuning_apply (&work->tuning, work->design, work->subject, edit)
                   : temper_design_apply (work->design, work->tuning.values, work->subject, edit));
}

static void
temper_lab_finalize (GObject *object)
{
  TemperLab *self = TEMPER_LAB (object);

  g_clear_handle_id (&self->poller, g_source_remove);
  work_clear (&self->sweep);
  work_clear (&self->tuning);
  g_object_unref (self->session);
  G_OBJECT_CLASS (temper_lab_parent_class)->finalize (object);
}

static void
temper_lab_class_init (TemperLabClass *class)
{
  static const char *const names[] = { "swept", "tuned", "changed" };

  G_OBJECT_CLASS (class)->finalize = temper_lab_finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_signal_new (names[i], TEMPER_TYPE_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
}

static void
temper_lab_init (TemperLab *self)
{
  self->sweep.state = self->tuning.state = TEMPER_WORK_DONE;
}

TemperLab *
temper_lab_new (TemperSession *session)
{
  TemperLab *self = g_object_new (TEMPER_TYPE_LAB, NULL);

  self->session = g_object_ref (session);
  temper_session_watch (session, "run-changed", G_CALLBACK (on_run_changed), self);
  g_signal_connect_object (temper_session_get_document (session), "loaded", G_CALLBACK (on_loaded),
                           self, G_CONNECT_SWAPPED);
  return self;
}

void
temper_lab_watch (TemperLab *self, const char *signal_name, GCallback func, gpointer view)
{
  g_signal_connect_object (self, signal_name, func, view, G_CONNECT_SWAPPED);
}

TemperSession *
temper_lab_get_session (TemperLab *self)
{
  return self->session;
}

const TemperLabWork *
temper_lab_get_sweep (TemperLab *self)
{
  return &self->sweep;
}

const TemperLabWork *
temper_lab_get_tuning (TemperLab *self)
{
  return &self->tuning;
}

const TemperLabWork *
temper_lab_get_running (TemperLab *self)
{
  return self->sweep.state == TEMPER_WORK_RUNNING    ? &self->sweep
         : self->tuning.state == TEMPER_WORK_RUNNING ? &self->tuning
                                                     : NULL;
}
