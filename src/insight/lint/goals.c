/* Goals without plans, and goals and plans that never get their turn. */

#include "base/i18n.h"
#include "insight/lint/linter.h"

static bool
is_called_for (const TemperBlueprint *blueprint, int goal)
{
  for (int i = 0; i < blueprint->n_steps; i++)
    if (blueprint->steps[i].element == TEMPER_ELEMENT_ACHIEVE && blueprint->steps[i].index == goal)
      return true;
  return false;
}

static bool
is_pursued (const TemperBlueprint *blueprint, const TemperGoal *goal)
{
  return goal->adoption != TEMPER_ADOPTED_NEVER || is_called_for (blueprint, goal->part->index);
}

static char *
judge_lack_of_plans (const TemperLinter *self, const TemperGoal *goal)
{
  if (goal->n_plans > 0 || !goal->is_enabled || !is_pursued (self->blueprint, goal))
    return NULL;
  return g_strdup_printf (
      _ ("The goal “%s” has no plan, so it fails as soon as it is chosen. Add a <plan goal=\"%s\">."),
      goal->part->name, goal->part->name);
}

static char *
judge_adoption (const TemperLinter *self, const TemperGoal *goal)
{
  g_autofree char *reason =
      temper_linter_why_none_perceived (self, goal->each_kind, goal->part->place);

  if (!reason)
    reason = temper_linter_why_never (self, goal->when);
  if (!reason || !goal->is_enabled)
    return NULL;
  return g_strdup_printf (_ ("The “when” of the goal “%s” can never be true. %s"), goal->part->name,
                          reason);
}

/* Whether taking these steps is sure to end in success, or not to end. */
static bool
cannot_fail (const TemperStep *steps, int first)
{
  static const TemperElementSet safe = TEMPER_IN (WAIT) | TEMPER_IN (SAY) | TEMPER_IN (SOUND) |
                                       TEMPER_IN (JUMP) | TEMPER_IN (FLOCK) | TEMPER_IN (WANDER) |
                                       TEMPER_IN (SET) | TEMPER_IN (STIR) | TEMPER_IN (IF) |
                                       TEMPER_IN (ELSE) | TEMPER_IN (REPEAT) | TEMPER_IN (SEQUENCE);

  for (int i = first; i != TEMPER_NONE; i = steps[i].next) {
    const TemperStep *step = &steps[i];
    if (!temper_element_in (step->element, safe) || step->subject ||
        (step->changed && step->changed->owner) || !cannot_fail (steps, step->child) ||
        !cannot_fail (steps, step->otherwise))
      return false;
  }
  return true;
}

/* An earlier plan that is always chosen first and never gives way, or NULL. */
static const TemperPlan *
find_blocker (const TemperLinter *self, const TemperGoal *goal, int position)
{
  const TemperPlan *plans = self->blueprint->plans;
  const TemperPlan *plan = &plans[goal->plans[position]];

  for (int i = 0; i < position && !plan->motive && plan->n_effects == 0; i++) {
    const TemperPlan *earlier = &plans[goal->plans[i]];
    if ((!earlier->when || temper_span_is_true (temper_linter_span (self, earlier->when))) &&
        !earlier->maintained && cannot_fail (self->blueprint->steps, earlier->first_step))
      return earlier;
  }
  return NULL;
}

static char *
tell_of_stray_goal (const TemperBlueprint *blueprint, const TemperGoal *goal)
{
  TemperNearest nearest = { .typed = goal->part->name };

  for (int i = 0; i < blueprint->n_goals; i++)
    if (&blueprint->goals[i] != goal)
      temper_nearest_offer (&nearest, blueprint->goals[i].part->name);

  g_autofree char *mend =
      temper_nearest_mend (&nearest, _ ("Declare the <goal>, or <achieve> it in another plan."));
  return g_strdup_printf (_ ("Its goal “%s” is never pursued. %s"), goal->part->name, mend);
}

static char *
why_plan_never_applies (const TemperLinter *self, const TemperGoal *goal, int position)
{
  const TemperPlan *plan = &self->blueprint->plans[goal->plans[position]];
  const TemperPlan *blocker = find_blocker (self, goal, position);
  char *reason = NULL;

  if (!goal->is_enabled)
    return NULL;
  if (!is_pursued (self->blueprint, goal))
    return tell_of_stray_goal (self->blueprint, goal);
  if (blocker)
    return g_strdup_printf (
        _ ("The plan on line %d comes first, always applies and cannot fail. Give that one a “when”, or put this one before it."),
        temper_place_line (blocker->part->place));
  reason = temper_linter_why_never (self, plan->when);
  return reason ? reason : temper_linter_why_never (self, plan->maintained);
}

static char *
judge_plan (const TemperLinter *self, const TemperGoal *goal, int position)
{
  const char *name = self->blueprint->plans[goal->plans[position]].part->name;
  g_autofree char *reason = why_plan_never_applies (self, goal, position);

  if (!reason)
    return NULL;
  return name ? g_strdup_printf (_ ("The plan “%s” can never apply. %s"), name, reason)
              : g_strdup_printf (_ ("This plan can never apply. %s"), reason);
}

void
temper_linter_check_goals (TemperLinter *self)
{
  const TemperBlueprint *blueprint = self->blueprint;

  for (int i = 0; i < blueprint->n_goals; i++) {
    const TemperGoal *goal = &blueprint->goals[i];
    temper_linter_judge (self, goal->part->place, "no plan", judge_lack_of_plans (self, goal));
    temper_linter_judge (self, goal->part->place, "never adopted", judge_adoption (self, goal));
    for (int j = 0; j < goal->n_plans; j++)
      temper_linter_judge (self, blueprint->plans[goal->plans[j]].part->place, "never",
                           judge_plan (self, goal, j));
  }
}
