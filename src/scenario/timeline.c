/* What stands outside the agents: interventions, expectations and measures. */

#include "base/i18n.h"
#include "base/shipped-text.h"
#include "scenario/loader.h"
#include "scenario/probe-edit.h"

static void
read_intervention (TemperLoader *self, TemperScope *scope, const TemperNode *node, gint64 tick)
{
  TemperModel *model = self->model;
  const bool is_stir = node->element == TEMPER_ELEMENT_STIR;
  const TemperIntervention intervention = {
    .tick = tick,
    .element = node->element,
    .place = node->place,
    .changed = temper_loader_compile_change (self, scope, node),
    .value = temper_loader_expr (self, scope, node,
                                 is_stir ? TEMPER_SETTING_AMOUNT : TEMPER_SETTING_NEW_VALUE),
    .source = temper_loader_thing (self, scope, node, TEMPER_SETTING_SOURCE),
  };

  if (temper_loader_check_required (self, node) && intervention.changed)
    *TEMPER_APPEND (model->arena, model->interventions, model->n_interventions) = intervention;
}

/* A kind stands for all of it, as in a <stir>. */
static const TemperExpr *
find_steered (TemperLoader *self, TemperScope *scope, const TemperNode *node)
{
  static const TemperSetting agent[] = { TEMPER_SETTING_AGENT, TEMPER_SETTING_NONE };

  if (temper_loader_one_of (self, node, agent) == TEMPER_SETTING_NONE)
    return NULL;

  const TemperAttribute *name = temper_node_get (node, TEMPER_SETTING_AGENT);
  const TemperThingId thing = temper_model_find_thing (self->model, name->text);
  g_autofree char *path = g_strconcat (name->text, ".heading", NULL);
  g_autofree char *problem = NULL;
  const TemperExpr *heading = NULL;

  scope->place = node->place;
  if (thing >= self->model->n_agents)
    problem = g_strdup_printf (_ ("“%s” cannot walk. Name an agent."), name->text);
  else
    heading = temper_scope_resolve (scope, path, &problem);
  if (!heading)
    temper_loader_complain_in (self, name, problem);
  return heading;
}

static void
read_steer (TemperLoader *self, TemperScope *scope, const TemperNode *node, gint64 tick)
{
  TemperModel *model = self->model;
  const TemperIntervention steer = {
    .tick = tick,
    .element = node->element,
    .place = node->place,
    .changed = find_steered (self, scope, node),
    .value =
        temper_expr_new_number (scope, temper_node_number (node, TEMPER_SETTING_STEER_HEADING)),
    .n_ticks = temper_ticks (temper_node_number (node, TEMPER_SETTING_STEER_FOR), model->step),
  };

  if (temper_loader_check_required (self, node) && steer.changed)
    *TEMPER_APPEND (model->arena, model->interventions, model->n_interventions) = steer;
}

static void
read_at (TemperLoader *self, TemperScope *scope, const TemperNode *node)
{
  const bool has_time = temper_loader_check_required (self, node);
  const gint64 tick =
      has_time ? temper_ticks (temper_node_number (node, TEMPER_SETTING_TIME), self->model->step)
               : 0;

  for (int i = 0; i < node->n_children && temper_loader_can_go_on (self); i++) {
    const TemperNode *child = node->children[i];
    if (!temper_node_is_enabled (child))
      continue;
    if (child->element == TEMPER_ELEMENT_STEER)
      read_steer (self, scope, child, tick);
    else
      read_intervention (self, scope, child, tick);
  }
}

static int
compare_interventions (gconstpointer a, gconstpointer b, gpointer unused)
{
  const TemperIntervention *left = a;
  const TemperIntervention *right = b;

  if (left->tick != right->tick)
    return left->tick < right->tick ? -1 : 1;
  return left->place.offset - right->place.offset;
}

static TemperProbe
read_probe (TemperLoader *self, TemperScope *scope, const TemperNode *node)
{
  const double step = self->model->step;
  const double by = temper_node_number (node, TEMPER_SETTING_BY);
  const char *label = temper_node_text (node, TEMPER_SETTING_LABEL);
  TemperProbe probe = {
    .name = temper_loader_keep (self, temper_node_name (node)),
    .how = temper_loader_one_of (self, node, temper_probe_ways (node->element)),
    .first_tick = temper_ticks (temper_node_number (node, TEMPER_SETTING_FROM), step),
    .last_tick = isnan (by) ? G_MAXINT64 : (gint64)(by / step * (1 + 1e-14) + TEMPER_TOLERANCE),
    .after = TEMPER_NONE,
    .share_of_seeds = temper_node_number (node, TEMPER_SETTING_SEEDS),
  };

  probe.label = temper_loader_keep (
      self, temper_shipped_text (temper_element_name (node->element), label ? label : probe.name));
  if (probe.how != TEMPER_SETTING_NONE)
    probe.expr = temper_loader_expr (self, scope, node, probe.how);
  if (by < temper_node_number (node, TEMPER_SETTING_FROM))
    temper_loader_complain (self, node->place,
                            _ ("“by” is earlier than “from”, so no time counts. Swap them."));
  return probe;
}

static int
find_eventually (TemperLoader *self, const GPtrArray *expects, GHashTable *index_by_key,
                 const TemperAttribute *after)
{
  g_autofree char *key = temper_name_fold (after->text);
  const int index = GPOINTER_TO_INT (g_hash_table_lookup (index_by_key, key)) - 1;
  TemperNearest nearest = { .typed = after->text };

  if (index == TEMPER_NONE) {
    for (guint i = 0; i < expects->len && !temper_nearest_has_enough (&nearest); i++)
      temper_nearest_offer (&nearest, self->model->expectations[i].name);
    temper_loader_complain_of_name (self, after, &nearest);
  } else if (!temper_node_has (g_ptr_array_index (expects, index), TEMPER_SETTING_EVENTUALLY)) {
    temper_loader_complain (
        self, after->place,
        _ ("In “after”: “%s” never comes true at one moment. Name an expectation with “eventually”."),
        after->text);
  }
  return index;
}

/* Each walk marks its way and stops at any mark; if the mark is its own, it has gone round. */
static void
report_cycles (TemperLoader *self, const GPtrArray *expects)
{
  const TemperProbe *probes = self->model->expectations;
  int *walk_of = TEMPER_NEW (self->scratch, int, expects->len);

  for (int walk = 1; walk <= (int)expects->len; walk++) {
    int at = walk - 1;
    for (; at != TEMPER_NONE && walk_of[at] == 0; at = probes[at].after)
      walk_of[at] = walk;
    if (at != TEMPER_NONE && walk_of[at] == walk)
      temper_loader_complain (
          self, temper_node_get (g_ptr_array_index (expects, at), TEMPER_SETTING_AFTER)->place,
          _ ("“%s” comes after itself, in a cycle. Remove one “after”."), probes[at].name);
  }
}

static void
link_expectations (TemperLoader *self, const GPtrArray *expects)
{
  g_autoptr (GHashTable) index_by_key = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < (int)expects->len; i++) {
    const TemperNode *node = g_ptr_array_index (expects, i);
    g_hash_table_insert (index_by_key, (char *)node->key, GINT_TO_POINTER (i + 1));
  }
  for (guint i = 0; i < expects->len; i++) {
    const TemperAttribute *after =
        temper_node_get (g_ptr_array_index (expects, i), TEMPER_SETTING_AFTER);
    if (temper_loader_should_read (self, after))
      self->model->expectations[i].after = find_eventually (self, expects, index_by_key, after);
  }
  report_cycles (self, expects);
}

void
temper_loader_read_timeline (TemperLoader *self)
{
  TemperModel *model = self->model;
  TemperScope scope = { model, model->arena, .searches = self->searches };
  g_autoptr (GPtrArray) expects = g_ptr_array_new ();

  for (int i = 0; i < self->root->n_children && temper_loader_can_go_on (self); i++) {
    TemperNode *node = self->root->children[i];
    if (!temper_node_is_enabled (node))
      continue;
    if (node->element == TEMPER_ELEMENT_AT)
      read_at (self, &scope, node);
    if (node->element == TEMPER_ELEMENT_EXPERIMENT)
      temper_loader_read_experiment (self, node);
    if (node->element == TEMPER_ELEMENT_MEASURE && temper_loader_check_required (self, node))
      *TEMPER_APPEND (model->arena, model->measures, model->n_measures) =
          read_probe (self, &scope, node);
    if (node->element == TEMPER_ELEMENT_EXPECT && temper_loader_check_required (self, node)) {
      *TEMPER_APPEND (model->arena, model->expectations, model->n_expectations) =
          read_probe (self, &scope, node);
      g_ptr_array_add (expects, node);
    }
  }
  link_expectations (self, expects);
  if (model->n_interventions > 0)
    g_qsort_with_data (model->interventions, model->n_interventions, sizeof *model->interventions,
                       compare_interventions, NULL);
}
