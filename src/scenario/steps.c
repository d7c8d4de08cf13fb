/* Compiles a plan's steps. */

#include "base/i18n.h"
#include "base/random.h"
#include "scenario/body.h"
#include "scenario/motives.h"

#define EXPR(NAME) temper_loader_expr (self, scope, node, TEMPER_SETTING_##NAME)
#define THING(NAME) temper_loader_thing (self, scope, node, TEMPER_SETTING_##NAME)

enum { MOST_LOCALS = 256 };

typedef struct {
  TemperLoader *loader;
  TemperScope *scope;
  TemperPlan *plan;
  const char *locals[MOST_LOCALS];
} Compiler;

/* Binding a name again reuses its local. A repeat's counter has no name. */
static int
add_local (Compiler *compiler, const TemperNode *node, const char *name)
{
  TemperScope *scope = compiler->scope;
  g_autofree char *key = name ? temper_name_fold (name) : NULL;

  for (int i = 0; key && i < scope->n_locals; i++)
    if (g_strcmp0 (compiler->locals[i], key) == 0)
      return i;
  if (scope->n_locals == MOST_LOCALS) {
    temper_loader_complain (
        compiler->loader, node->place,
        _ ("The plan has over %d bound names and counted repeats, which is the limit. Split it into subgoals."),
        MOST_LOCALS);
    return 0;
  }
  compiler->locals[scope->n_locals] =
      key ? temper_arena_strdup (compiler->loader->scratch, key) : NULL;
  return scope->n_locals++;
}

static void
set_word (TemperLoader *self, TemperStep *step, const char *name)
{
  g_autofree char *key = temper_name_fold (name ? name : "");

  step->text = temper_loader_keep (self, name);
  step->word = temper_hash_text (key);
}

static void
compile_achieve (Compiler *compiler, const TemperNode *node, TemperStep *step)
{
  TemperLoader *self = compiler->loader;

  step->index = temper_loader_part (self, node, TEMPER_SETTING_GOAL, TEMPER_ELEMENT_GOAL);
  step->subject = temper_loader_thing (self, compiler->scope, node, TEMPER_SETTING_TARGET);
  if (step->index == TEMPER_NONE || step->index == compiler->plan->goal)
    return;

  TemperGoal *goal = &self->draft->blueprint->goals[step->index];
  if (goal->adoption == TEMPER_ADOPTED_AT_START)
    goal->adoption = TEMPER_ADOPTED_NEVER;
}

static void
compile_bind (Compiler *compiler, const TemperNode *node, TemperStep *step)
{
  TemperLoader *self = compiler->loader;
  TemperScope *scope = compiler->scope;

  step->subject = THING (CANDIDATES);
  step->condition = EXPR (FILTER);
  step->value = EXPR (BEST);
  step->text = temper_loader_keep (self, temper_node_text (node, TEMPER_SETTING_BOUND_NAME));
  step->index = add_local (compiler, node, step->text);
}

static void
check_move (TemperLoader *self, const TemperNode *node)
{
  const bool has_x = temper_node_has (node, TEMPER_SETTING_TO_X);

  if (has_x != temper_node_has (node, TEMPER_SETTING_TO_Y) ||
      has_x == temper_node_has (node, TEMPER_SETTING_DESTINATION))
    temper_loader_complain (self, node->place,
                            _ ("<move> needs one destination. Give “to”, or both “x” and “y”."));
}

static void
compile_route (TemperLoader *self, TemperScope *scope, const TemperAttribute *route,
               TemperStep *step)
{
  g_auto (GStrv) names = g_strsplit_set (route->text, ", \t\r\n", -1);
  g_autofree char *problem = NULL;

  scope->goes_by_places = true;
  for (int i = 0; names[i] && !problem && temper_loader_can_go_on (self); i++) {
    const TemperExpr *waypoint =
        *names[i] ? temper_scope_resolve (scope, names[i], &problem) : NULL;
    if (waypoint && temper_expr_may_be_thing (waypoint))
      *TEMPER_APPEND (scope->arena, step->route, step->n_waypoints) = waypoint;
    else if (waypoint)
      problem = g_strdup_printf (_ ("“%s” is not a place or a thing. Name one."), names[i]);
  }
  if (!problem && step->n_waypoints == 0)
    problem = g_strdup (_ ("The route is empty. Name places, with commas between."));
  if (problem)
    temper_loader_complain_in (self, route, problem);
}

static void
read_gestures (const TemperNode *node, TemperStep *step)
{
  const int pose = (int)temper_node_number (node, TEMPER_SETTING_STEP_POSE);

  step->gesture = (TemperGesture)temper_node_number (node, TEMPER_SETTING_STEP_GESTURE);
  step->pose = pose > 0 ? TEMPER_GESTURE_SIT + pose - 1 : TEMPER_GESTURE_NONE;
}

static void
compile_lasting (TemperLoader *self, TemperScope *scope, const TemperNode *node, TemperStep *step)
{
  static const TemperSetting subjects[] = { TEMPER_SETTING_DESTINATION, TEMPER_SETTING_DANGER,
                                            TEMPER_SETTING_SUBJECT,     TEMPER_SETTING_NEAR,
                                            TEMPER_SETTING_FOOD,        TEMPER_SETTING_HANDLED,
                                            TEMPER_SETTING_SPOT };

  for (gsize i = 0; i < G_N_ELEMENTS (subjects) && !step->subject; i++)
    step->subject = temper_loader_thing (self, scope, node, subjects[i]);
  step->condition = EXPR (UNTIL);
  step->value = THING (TOWARDS);
  step->index = temper_loader_part (self, node, TEMPER_SETTING_NEED, TEMPER_ELEMENT_NEED);
  scope->goes_by_places |= step->subject != NULL;
  read_gestures (node, step);
  if (step->element == TEMPER_ELEMENT_MOVE)
    check_move (self, node);
  if (temper_loader_should_read (self, temper_node_get (node, TEMPER_SETTING_ROUTE)))
    compile_route (self, scope, temper_node_get (node, TEMPER_SETTING_ROUTE), step);
}

static void
compile_attributes (Compiler *compiler, const TemperNode *node, TemperStep *step)
{
  TemperLoader *self = compiler->loader;
  TemperScope *scope = compiler->scope;

  switch (step->element) {
  case TEMPER_ELEMENT_SET:
  case TEMPER_ELEMENT_STIR:
    step->changed = temper_loader_compile_change (self, scope, node);
    step->value = step->element == TEMPER_ELEMENT_SET ? EXPR (NEW_VALUE) : THING (SOURCE);
    break;
  case TEMPER_ELEMENT_SAY:
    step->text = temper_loader_keep (self, temper_node_text (node, TEMPER_SETTING_TEXT));
    break;
  case TEMPER_ELEMENT_SOUND:
    set_word (self, step, temper_node_text (node, TEMPER_SETTING_SOUND));
    break;
  case TEMPER_ELEMENT_TELL:
    set_word (self, step, temper_node_text (node, TEMPER_SETTING_MESSAGE));
    step->subject = THING (RECEIVER);
    step->value = EXPR (CONTENT);
    scope->goes_by_places |= step->value && temper_expr_may_be_thing (step->value);
    break;
  case TEMPER_ELEMENT_BIND:
    compile_bind (compiler, node, step);
    break;
  case TEMPER_ELEMENT_ACHIEVE:
    compile_achieve (compiler, node, step);
    break;
  case TEMPER_ELEMENT_CONTEST:
    step->value = temper_loader_compile_opponent (self, scope, node);
    step->index = compiler->plan->part->index;
    if (compiler->plan->first_contest == TEMPER_NONE)
      compiler->plan->first_contest = step->part->index;
    break;
  case TEMPER_ELEMENT_IF:
    step->condition = EXPR (IF_WHEN);
    break;
  case TEMPER_ELEMENT_OPTION:
    step->condition = EXPR (WHEN);
    break;
  case TEMPER_ELEMENT_REPEAT:
    step->condition = EXPR (REPEAT_WHILE);
    step->index = add_local (compiler, node, NULL);
    break;
  case TEMPER_ELEMENT_PARALLEL:
    step->ends_with_first = temper_node_number (node, TEMPER_SETTING_FINISH) == 1;
    break;
  default:
    if (temper_element_in (step->element, TEMPER_LASTING_STEPS))
      compile_lasting (self, scope, node, step);
  }
}

static void
compile_block (Compiler *compiler, int first)
{
  TemperStep *steps = compiler->loader->draft->blueprint->steps;

  for (int i = first; i != TEMPER_NONE && temper_loader_can_go_on (compiler->loader);
       i = steps[i].next) {
    temper_loader_compile_formulas (compiler->loader, compiler->scope, steps[i].part);
    compile_attributes (compiler, temper_loader_node_of (compiler->loader, steps[i].part),
                        &steps[i]);
    compile_block (compiler, steps[i].child);
    compile_block (compiler, steps[i].otherwise);
  }
}

void
temper_loader_compile_plan (TemperLoader *self, TemperScope *scope, TemperPlan *plan)
{
  const TemperNode *node = temper_loader_node_of (self, plan->part);
  TemperBlueprint *blueprint = self->draft->blueprint;
  Compiler compiler = { self, scope, plan, { NULL } };

  scope->has_target = false;
  if (plan->motive)
    temper_loader_compile_formulas (self, scope, plan->motive->part);
  temper_loader_compile_effects (self, plan);
  scope->has_target = true;
  plan->when = EXPR (WHEN);
  plan->maintained = EXPR (PLAN_WHILE);
  scope->locals = compiler.locals;
  compile_block (&compiler, plan->first_step);
  blueprint->n_locals = MAX (blueprint->n_locals, scope->n_locals);
  scope->locals = NULL;
  scope->n_locals = 0;
}
