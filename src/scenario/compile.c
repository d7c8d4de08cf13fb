/* The second pass over a blueprint: its expressions and what its parts refer to. */

#include "base/i18n.h"
#include "scenario/body.h"
#include "scenario/mood.h"
#include "scenario/repertoire.h"
#include "scenario/scents.h"

#define EXPR(NAME) temper_loader_expr (self, scope, node, TEMPER_SETTING_##NAME)
#define THING(NAME) temper_loader_thing (self, scope, node, TEMPER_SETTING_##NAME)
#define PART(NAME, ELEMENT)                                                                        \
  temper_loader_part (self, node, TEMPER_SETTING_##NAME, TEMPER_ELEMENT_##ELEMENT)

static void
compile_belief (TemperLoader *self, TemperBelief *belief)
{
  const TemperNode *node = temper_loader_node_of (self, belief->part);
  const TemperAttribute *value = temper_node_get (node, TEMPER_SETTING_VALUE);
  /* Outside the agent, so that a belief may have the name of the thing that it holds. */
  TemperScope outside = { self->model, self->model->arena, .self = NULL };

  belief->start = temper_loader_expr (self, &outside, node, TEMPER_SETTING_VALUE);
  if (belief->start && belief->start->op != TEMPER_OP_NUMBER &&
      belief->start->op != TEMPER_OP_THING)
    temper_loader_complain (
        self, value->place,
        _ ("In “%s”: A starting value cannot be worked out. Write a number, or the name of an agent or object."),
        value->name);
}

static void
compile_trigger (TemperLoader *self, TemperScope *scope, TemperTrigger *trigger)
{
  static const TemperSetting gauges[] = { TEMPER_SETTING_EMOTION, TEMPER_SETTING_NEED,
                                          TEMPER_SETTING_NONE };
  const TemperNode *node = temper_loader_node_of (self, trigger->part);
  const bool stirs = temper_node_has (node, TEMPER_SETTING_ONSET_AMOUNT) ||
                     temper_node_has (node, TEMPER_SETTING_RATE);

  trigger->each_kind = temper_loader_kind (self, node, TEMPER_SETTING_EACH);
  scope->has_target = temper_node_has (node, TEMPER_SETTING_EACH);
  trigger->when = EXPR (TRIGGER_WHEN);
  trigger->source = THING (SOURCE);
  trigger->gauge =
      temper_node_has (node, TEMPER_SETTING_NEED) ? PART (NEED, NEED) : PART (EMOTION, EMOTION);
  trigger->adopted_goal = PART (ADOPT, GOAL);
  trigger->boosted_goal = PART (BOOST, GOAL);
  temper_loader_compile_formulas (self, scope, trigger->part);
  if (stirs)
    temper_loader_one_of (self, node, gauges);
  else if (trigger->gauge != TEMPER_NONE)
    temper_diagnostics_add (self->diagnostics, TEMPER_WARNING, node->place,
                            _ ("This stirs nothing. Give it an “amount” or a “rate”."));
}

static void
compile_appraisal (TemperLoader *self, TemperScope *scope, TemperAppraisal *rule, int *n_prospects)
{
  const TemperNode *node = temper_loader_node_of (self, rule->part);

  scope->has_target = scope->is_appraisal = true;
  rule->when = EXPR (RULE_WHEN);
  rule->source = THING (SOURCE);
  rule->gauge = PART (RULE_EMOTION, EMOTION);
  temper_loader_compile_formulas (self, scope, rule->part);
  scope->is_appraisal = false;
  self->draft->blueprint->witnesses |= rule->whose == TEMPER_WHOSE_SEEN;

  if (rule->on != TEMPER_OUTCOME_PENDING)
    return;
  if (rule->whose != TEMPER_WHOSE_OWN)
    temper_loader_complain (self, node->place,
                            _ ("An agent knows only its own pending goals. Remove “whose”."));
  else if (*n_prospects == TEMPER_MOST_PROSPECTS)
    temper_loader_complain (self, node->place,
                            _ ("There are over %d rules on pending goals, which is the limit."),
                            TEMPER_MOST_PROSPECTS);
  else
    rule->prospect_bit = 1U << (*n_prospects)++;
}

static void
compile_goal (TemperLoader *self, TemperScope *scope, TemperGoal *goal)
{
  const TemperNode *node = temper_loader_node_of (self, goal->part);

  scope->has_target = false;
  goal->target = THING (TARGET);
  scope->has_target = true;
  goal->each_kind = temper_loader_kind (self, node, TEMPER_SETTING_EACH);
  goal->when = EXPR (GOAL_WHEN);
  goal->achieved_when = EXPR (ACHIEVED_WHEN);
  goal->failed_when = EXPR (FAILED_WHEN);
  goal->maintained = EXPR (GOAL_WHILE);
  goal->capacity = (int)temper_node_number (node, TEMPER_SETTING_INSTANCES);
  temper_loader_compile_formulas (self, scope, goal->part);
  if (goal->when || goal->each_kind != TEMPER_NONE)
    goal->adoption = TEMPER_ADOPTED_WHEN;
  if (goal->target && goal->each_kind != TEMPER_NONE)
    temper_loader_complain (
        self, node->place,
        _ ("“each” already gives the goal its target. Remove “target” or “each”."));
}

/* Plans have already marked the goals that they achieve as never adopted. */
static void
settle_adoption (TemperBlueprint *blueprint)
{
  for (int i = 0; i < blueprint->n_triggers; i++) {
    const TemperTrigger *trigger = &blueprint->triggers[i];
    if (trigger->boosted_goal != TEMPER_NONE)
      blueprint->goals[trigger->boosted_goal].is_boosted = true;
    if (trigger->adopted_goal == TEMPER_NONE)
      continue;

    TemperGoal *goal = &blueprint->goals[trigger->adopted_goal];
    if (goal->adoption != TEMPER_ADOPTED_WHEN)
      goal->adoption = TEMPER_ADOPTED_BY_CONCERN;
  }
  for (int i = 0; i < blueprint->n_goals; i++)
    if (!blueprint->goals[i].is_enabled)
      blueprint->goals[i].adoption = TEMPER_ADOPTED_NEVER;
}

static void
compile_own_formulas (TemperLoader *self, TemperScope *scope, const TemperBlueprint *blueprint)
{
  const TemperPart *posture = g_hash_table_lookup (blueprint->parts, "posture");

  temper_loader_compile_formulas (self, scope, g_hash_table_lookup (blueprint->parts, ""));
  if (posture && posture->element == TEMPER_ELEMENT_POSTURE) {
    /* A scope of its own, so that a drawing never shifts the numbering of random draws. */
    TemperScope drawing = *scope;
    temper_loader_compile_formulas (self, &drawing, posture);
  }
}

void
temper_loader_compile (TemperLoader *self, const TemperDraft *draft)
{
  TemperBlueprint *blueprint = draft->blueprint;
  TemperScope scope = { self->model, self->model->arena, .self = blueprint,
                        .searches = self->searches };
  int n_prospects = 0;

  self->draft = draft;
  compile_own_formulas (self, &scope, blueprint);
  if (blueprint->amygdala)
    temper_loader_compile_formulas (self, &scope, blueprint->amygdala->part);
  temper_loader_compile_emitters (self, &scope);
  for (int i = 0; i < blueprint->n_beliefs; i++)
    compile_belief (self, &blueprint->beliefs[i]);
  for (int i = 0; i < blueprint->n_triggers; i++)
    compile_trigger (self, &scope, &blueprint->triggers[i]);
  for (int i = 0; i < blueprint->n_appraisals; i++)
    compile_appraisal (self, &scope, &blueprint->appraisals[i], &n_prospects);
  for (int i = 0; i < blueprint->n_goals; i++)
    compile_goal (self, &scope, &blueprint->goals[i]);
  for (int i = 0; i < blueprint->n_plans; i++)
    temper_loader_compile_plan (self, &scope, &blueprint->plans[i]);
  temper_loader_compile_repertoire (self, &scope);
  temper_loader_compile_contagions (self, &scope);
  settle_adoption (blueprint);
  temper_blueprint_link_urges (blueprint);

  blueprint->remembers = scope.goes_by_places;
  self->model->has_witnesses |= blueprint->witnesses;
  self->model->has_onlookers |= scope.reads_others;
  self->draft = NULL;
}
