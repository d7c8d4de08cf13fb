/* Gathers what the rules need to know of the whole model, runs them, and reports their verdicts. */

#include "base/i18n.h"
#include "insight/lint/linter.h"

typedef struct {
  TemperPlace place;
  const char *rule;
  char *warning;
} Verdict;

static guint
verdict_hash (gconstpointer data)
{
  const Verdict *verdict = data;

  return (guint)verdict->place.offset * 31 + g_str_hash (verdict->rule);
}

static gboolean
verdict_equal (gconstpointer a, gconstpointer b)
{
  const Verdict *left = a;
  const Verdict *right = b;

  return left->place.source == right->place.source && left->place.offset == right->place.offset &&
         g_str_equal (left->rule, right->rule);
}

static void
verdict_free (gpointer data)
{
  g_free (((Verdict *)data)->warning);
  g_free (data);
}

void
temper_linter_judge (TemperLinter *self, TemperPlace place, const char *rule, char *warning)
{
  const Verdict verdict = { place, rule, warning };
  Verdict *earlier = g_hash_table_lookup (self->verdicts, &verdict);

  if (!earlier && place.source && !place.source->is_built_in) {
    g_hash_table_add (self->verdicts, g_memdup2 (&verdict, sizeof verdict));
    return;
  }
  if (earlier && !warning)
    g_clear_pointer (&earlier->warning, g_free);
  g_free (warning);
}

bool
temper_linter_may_suggest (TemperLinter *self)
{
  enum { MOST_SUGGESTIONS = 400 };

  return self->n_suggestions++ < MOST_SUGGESTIONS;
}

bool
temper_linter_is_in_scenario (const TemperLinter *self, TemperPlace place)
{
  return place.source == g_ptr_array_index (self->model->sources, 0);
}

static void
visit_tree (TemperLinter *self, const TemperExpr *expr, TemperExprVisit visit)
{
  if (!expr)
    return;
  visit (self, expr);
  visit_tree (self, expr->owner, visit);
  visit_tree (self, expr->left, visit);
  visit_tree (self, expr->right, visit);
}

static void
visit_own (TemperLinter *self, TemperExprVisit visit)
{
  for (int i = 0; i < self->blueprint->n_expressions; i++)
    visit_tree (self, self->blueprint->expressions[i], visit);
}

static void
visit_probes (TemperLinter *self, TemperExprVisit visit)
{
  for (int i = 0; i < self->model->n_expectations; i++)
    visit_tree (self, self->model->expectations[i].expr, visit);
  for (int i = 0; i < self->model->n_measures; i++)
    visit_tree (self, self->model->measures[i].expr, visit);
}

static void
note_use (TemperLinter *self, const TemperExpr *expr)
{
  if (expr->op == TEMPER_OP_READ && expr->ref.reading == TEMPER_READING_ON)
    g_hash_table_add (self->tested, (char *)expr->tail->head);
}

static void
note_agents_use (TemperLinter *self, const TemperExpr *expr)
{
  note_use (self, expr);
  if (expr->op == TEMPER_OP_THING)
    g_hash_table_add (self->named, GINT_TO_POINTER (expr->index + 1));
}

static void
note_change (TemperLinter *self, const TemperExpr *changed, TemperElement how, bool is_unbounded)
{
  char *path = (char *)changed->tail->whole;

  g_hash_table_add (self->changed, path);
  if (how == TEMPER_ELEMENT_SET || (is_unbounded && !g_hash_table_contains (self->raised, path)))
    g_hash_table_insert (self->raised, path, GINT_TO_POINTER (how));
}

static void
note_step (TemperLinter *self, const TemperStep *step)
{
  if (step->element == TEMPER_ELEMENT_SOUND || step->element == TEMPER_ELEMENT_TELL)
    g_hash_table_insert (self->uttered, (guint64 *)&step->word, (TemperStep *)step);
  if (step->changed)
    note_change (self, step->changed, step->element,
                 step->element == TEMPER_ELEMENT_STIR &&
                     !(self->blueprint->slots[step->amount].value <= 0));
}

static void
survey (TemperLinter *self)
{
  for (int i = 0; i < self->blueprint->n_steps; i++)
    note_step (self, &self->blueprint->steps[i]);
  visit_own (self, note_agents_use);
}

static void
note_stir (TemperLinter *self, const TemperIntervention *stir)
{
  char *path = (char *)stir->changed->tail->whole;
  double *sum = g_hash_table_lookup (self->stirred, path);

  if (!sum) {
    sum = g_new0 (double, 1);
    g_hash_table_insert (self->stirred, path, sum);
  }
  *sum += stir->value->op == TEMPER_OP_NUMBER ? fmax (stir->value->number, 0) : INFINITY;
}

static void
survey_timeline (TemperLinter *self)
{
  for (int i = 0; i < self->model->n_interventions; i++) {
    const TemperIntervention *entry = &self->model->interventions[i];
    if (!entry->changed->tail)
      continue;
    note_change (self, entry->changed, entry->element, false);
    if (entry->element == TEMPER_ELEMENT_STIR)
      note_stir (self, entry);
  }
  visit_probes (self, note_use);
}

static void
check (TemperLinter *self)
{
  double *ceilings = g_new0 (double, self->blueprint->n_gauges + 1);

  temper_linter_find_ceilings (self, ceilings);
  self->ceilings = ceilings;
  temper_linter_check_thresholds (self);
  temper_linter_check_goals (self);
  temper_linter_check_concerns (self);
  temper_linter_check_members (self);
  visit_own (self, temper_linter_check_listening);
  self->ceilings = NULL;
  g_free (ceilings);
}

/* A kind that nobody is of may be waiting for what its agents would add. */
static void
for_each_blueprint (TemperLinter *self, void (*func) (TemperLinter *self))
{
  const TemperModel *model = self->model;
  bool *is_done = g_new0 (bool, model->n_blueprints + 1);

  for (int i = 0; i < model->n_things; i++) {
    const TemperThing *thing = &model->things[model->in_file_order[i]];
    if (is_done[thing->blueprint->index] || !thing->blueprint->is_agent)
      continue;
    is_done[thing->blueprint->index] = true;
    self->blueprint = thing->blueprint;
    self->agent = thing->name;
    func (self);
  }
  g_free (is_done);
}

/* Such a one says nothing of the run, and "always" and "never" are met whatever happens. */
static void
check_windows (TemperLinter *self)
{
  for (int i = 0; i < self->model->n_expectations; i++) {
    const TemperProbe *probe = &self->model->expectations[i];
    if (probe->first_tick > MIN (probe->last_tick, self->model->last_tick))
      temper_linter_judge (
          self, probe->expr->place, "window",
          g_strdup (_ (
              "This expectation is never tested: its “from” is after its “by”, or after the end of the run. Give an earlier “from”, or a longer “duration”.")));
  }
}

static void
report (const TemperLinter *self, TemperDiagnostics *diagnostics)
{
  GHashTableIter verdicts;
  gpointer key;

  g_hash_table_iter_init (&verdicts, self->verdicts);
  while (g_hash_table_iter_next (&verdicts, &key, NULL)) {
    const Verdict *verdict = key;
    if (verdict->warning)
      temper_diagnostics_add (diagnostics, TEMPER_WARNING, verdict->place, "%s", verdict->warning);
  }
}

void
temper_lint_model (const TemperModel *model, TemperDiagnostics *diagnostics)
{
  g_autoptr (GHashTable) verdicts =
      g_hash_table_new_full (verdict_hash, verdict_equal, verdict_free, NULL);
  g_autoptr (GHashTable) changed = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) raised = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) tested = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) uttered = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) stirred = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  TemperLinter linter = { model, verdicts, changed, raised, tested, named, uttered, stirred };

  for_each_blueprint (&linter, survey);
  survey_timeline (&linter);
  for_each_blueprint (&linter, check);
  visit_probes (&linter, temper_linter_check_listening);
  temper_linter_check_things (&linter);
  check_windows (&linter);
  report (&linter, diagnostics);
}
