/* What a run shows: dithering between two goals, and plans that are never used. */

#include "base/i18n.h"
#include "insight/lint/lint.h"

/* So many switches between two goals, in quick succession and with neither achieved, are dithering.
 */
enum { DITHERING_SWITCHES = 8, QUICK_TICKS = 10 };
#define QUICK_SECONDS 3.0

/* Other seeds are tried for as long as this many ticks of one agent allow. */
enum { OTHER_SEEDS = 19, OTHER_SEEDS_WORK = 1000000 };

typedef struct {
  const TemperPart *goal, *rival;
  gint64 first_tick, last_tick;
  int count;
  bool is_mutual;
} Streak;

struct TemperRunLint {
  TemperModel *model;
  Streak *streaks, *worst; /* by agent */
  GHashTable *unused;      /* parts of plans, by where their text is */
};

static gpointer
text_of (const TemperPart *part)
{
  return part->place.source->text + part->place.offset;
}

TemperRunLint *
temper_run_lint_new (TemperModel *model)
{
  TemperRunLint *self = g_new (TemperRunLint, 1);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  *self = (TemperRunLint){ temper_model_ref (model), g_new0 (Streak, model->n_agents + 1),
                           g_new0 (Streak, model->n_agents + 1), g_hash_table_new (NULL, NULL) };
  for (TemperThingId agent = 0; agent < model->n_agents; agent++) {
    const TemperBlueprint *blueprint = model->things[agent].blueprint;
    if (!g_hash_table_add (seen, (gpointer)blueprint))
      continue;
    for (int i = 0; i < blueprint->n_plans; i++) {
      const TemperPart *plan = blueprint->plans[i].part;
      if (plan->place.source == g_ptr_array_index (model->sources, 0) &&
          blueprint->goals[blueprint->plans[i].goal].is_enabled)
        g_hash_table_insert (self->unused, text_of (plan), (gpointer)plan);
    }
  }
  return self;
}

void
temper_run_lint_free (TemperRunLint *self)
{
  temper_model_unref (self->model);
  g_hash_table_unref (self->unused);
  g_free (self->streaks);
  g_free (self->worst);
  g_free (self);
}

static void
note_suspension (TemperRunLint *self, const TemperEvent *event)
{
  Streak *streak = &self->streaks[event->agent];
  const gint64 quick = MAX (temper_ticks (QUICK_SECONDS, self->model->step), QUICK_TICKS);
  const bool is_again = streak->goal == event->part && streak->rival == event->rival;
  const bool is_return = streak->goal == event->rival && streak->rival == event->part;

  if (!(is_again || is_return) || event->tick - streak->last_tick > quick)
    *streak = (Streak){ event->part, event->rival, event->tick };
  else
    streak->is_mutual |= is_return;
  streak->last_tick = event->tick;
  if (++streak->count > self->worst[event->agent].count)
    self->worst[event->agent] = *streak;
}

static void
note_use (const TemperEvent *event, void *lint)
{
  TemperRunLint *self = lint;

  if (event->kind == TEMPER_EVENT_PLAN_STARTED && g_hash_table_size (self->unused) > 0)
    g_hash_table_remove (self->unused, text_of (event->part));
}

void
temper_run_lint_add_event (const TemperEvent *event, void *lint)
{
  TemperRunLint *self = lint;

  if (event->kind == TEMPER_EVENT_PLAN_STARTED) {
    note_use (event, self);
  } else if (event->kind == TEMPER_EVENT_GOAL_SUSPENDED) {
    note_suspension (self, event);
  } else if (event->kind == TEMPER_EVENT_GOAL_ACHIEVED || event->kind == TEMPER_EVENT_GOAL_FAILED) {
    Streak *streak = &self->streaks[event->agent];
    if (event->part == streak->goal || event->part == streak->rival)
      *streak = (Streak){ 0 };
  }
}

static void
report_streak (const TemperModel *model, TemperThingId agent, const Streak *streak,
               TemperDiagnostics *diagnostics)
{
  const TemperPlace place =
      streak->rival->place.source->is_built_in ? model->things[agent].place : streak->rival->place;

  temper_diagnostics_add (
      diagnostics, TEMPER_WARNING, place,
      g_dngettext (
          GETTEXT_PACKAGE,
          "%s dithers between “%s” and “%s”: %d switch from %s to %s, with neither done. %s",
          "%s dithers between “%s” and “%s”: %d switches from %s to %s, with neither done. %s",
          streak->count),
      model->things[agent].name, streak->goal->name, streak->rival->name, streak->count,
      temper_digits_time ((double)streak->first_tick * model->step, 0).text,
      temper_digits_time ((double)streak->last_tick * model->step, 0).text,
      streak->is_mutual
          ? _ ("Give both a “commitment”, such as 0.1, so that a rival must be clearly stronger.")
          : _ ("The second keeps being dropped: give the gauge in its “while” a “release” below the threshold."));
}

/* One of a crowd speaks for all who dither over the same goal. */
void
temper_run_lint_report_dithering (TemperRunLint *self, TemperDiagnostics *diagnostics)
{
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);

  for (TemperThingId agent = 0; agent < self->model->n_agents; agent++) {
    const Streak *streak = &self->worst[agent];
    if (streak->count >= DITHERING_SWITCHES &&
        !g_hash_table_contains (told, text_of (streak->rival))) {
      g_hash_table_add (told, text_of (streak->rival));
      if (streak->is_mutual)
        g_hash_table_add (told, text_of (streak->goal));
      report_streak (self->model, agent, streak, diagnostics);
    }
  }
}

/* False if it stops short. */
static bool
run_through (TemperRunLint *self, guint64 seed, TemperEventSink sink,
             const atomic_bool *is_cancelled)
{
  g_autoptr (TemperSim) sim = temper_sim_new (self->model, seed, NULL, NULL);

  if (!sim)
    return false;
  temper_sim_set_sink (sim, sink, self);
  while (temper_sim_tick (sim) < self->model->last_tick)
    if (!temper_sim_step (sim) || (is_cancelled && *is_cancelled))
      return false;
  return true;
}

void
temper_run_lint_report_unused (TemperRunLint *self, const atomic_bool *is_cancelled,
                               TemperDiagnostics *diagnostics)
{
  const TemperModel *model = self->model;
  const double work = (double)(model->last_tick + 1) * MAX (model->n_agents, 1);
  const int n_others = (int)fmin (OTHER_SEEDS_WORK / work, OTHER_SEEDS);
  GHashTableIter plans;
  gpointer value;

  for (int i = 1; i <= n_others && g_hash_table_size (self->unused) > 0; i++)
    run_through (self, model->seed + i, note_use, is_cancelled);
  g_hash_table_iter_init (&plans, self->unused);
  while (g_hash_table_iter_next (&plans, NULL, &value)) {
    const TemperPart *plan = value;
    g_autofree char *finding =
        plan->name ? g_strdup_printf (_ ("The plan “%s” is never used in this run."), plan->name)
                   : g_strdup (_ ("This plan is never used in this run."));
    temper_diagnostics_add (
        diagnostics, TEMPER_WARNING, plan->place,
        _ ("%s Ask “why not” of it, then loosen what stands in its way, or remove it."), finding);
  }
}

void
temper_lint_run (TemperModel *model, const atomic_bool *is_cancelled,
                 TemperDiagnostics *diagnostics)
{
  TemperRunLint *lint = temper_run_lint_new (model);
  const bool is_whole = run_through (lint, model->seed, temper_run_lint_add_event, is_cancelled);

  temper_run_lint_report_dithering (lint, diagnostics);
  if (is_whole)
    temper_run_lint_report_unused (lint, is_cancelled, diagnostics);
  temper_run_lint_free (lint);
}
