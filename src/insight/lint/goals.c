/* Goals without plans, and goals and plans that never get their turn. */

#include "base/i18n.h"
#include "insight/lint/linter.h"

/* By goal, as a new array. */
static bool *
find_pursued (const TemperBlueprint *blueprint)
{
  bool *is_pursued = g_new0 (bool, blueprint->n_goals + 1);

  for (int i = 0; i < blueprint->n_goals; i++)
    is_pursued[i] = blueprint->goals[i].adoption != TEMPER_ADOPTED_NEVER;
  for (int i = 0; i < blueprint->n_steps; i++)
    if (blueprint->steps[i].element == TEMPER_ELEMENT_ACHIEVE)
      is_pursued[blueprint->steps[i].index] = true;
  return is_pursued;
}

static char *
judge_lack_of_plans (const TemperGoal *goal, bool is_pursued)
{
  if (goal->n_plans > 0 || !goal->is_enabled || !is_pursued)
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

/* Whether it is chosen whenever its turn comes, and never gives way to a later plan. */
static bool
blocks_later_plans (const TemperLinter *self, const TemperPlan *plan)
{
  return (!plan->when || temper_span_is_true (temper_linter_span (self, plan->when))) &&
         !plan->maintained && cannot_fail (self->blueprint->steps, plan->first_step);
}

static char *
tell_of_stray_goal (TemperLinter *self, const TemperGoal *goal)
{
  const TemperBlueprint *blueprint = self->blueprint;
  const bool suggests = temper_linter_may_suggest (self);
  TemperNearest nearest = { .typed = goal->part->name };

  for (int i = 0; suggests && i < blueprint->n_goals; i++)
    if (&blueprint->goals[i] != goal)
      temper_nearest_offer (&nearest, blueprint->goals[i].part->name);

  g_autofree char *mend =
      temper_nearest_mend (&nearest, _ ("Declare the <goal>, or <achieve> it in another plan."));
  return g_strdup_printf (_ ("Its goal “%s” is never pursued. %s"), goal->part->name, mend);
}

static char *
why_plan_never_applies (TemperLinter *self, const TemperPlan *plan, bool is_pursued,
                        const TemperPlan *blocker)
{
  const TemperGoal *goal = &self->blueprint->goals[plan->goal];
  char *reason = NULL;

  if (!goal->is_enabled)
    return NULL;
  if (!is_pursued)
    return tell_of_stray_goal (self, goal);
  if (blocker && !plan->motive && plan->n_effects == 0)
    return g_strdup_printf (
        _ ("The plan on line %d comes first, always applies and cannot fail. Give that one a “when”, or put this one before it."),
        temper_place_line (blocker->part->place));
  reason = temper_linter_why_never (self, plan->when);
  return reason ? reason : temper_linter_why_never (self, plan->maintained);
}

static char *
judge_plan (TemperLinter *self, const TemperPlan *plan, bool is_pursued, const TemperPlan *blocker)
{
  const char *name = plan->part->name;
  g_autofree char *reason = why_plan_never_applies (self, plan, is_pursued, blocker);

  if (!reason)
    return NULL;
  return name ? g_strdup_printf (_ ("The plan “%s” can never apply. %s"), name, reason)
              : g_strdup_printf (_ ("This plan can never apply. %s"), reason);
}

static void
check_plans (TemperLinter *self, const TemperGoal *goal, bool is_pursued)
{
  const TemperPlan *blocker = NULL;

  for (int i = 0; i < goal->n_plans; i++) {
    const TemperPlan *plan = &self->blueprint->plans[goal->plans[i]];
    temper_linter_judge (self, plan->part->place, "never",
                         judge_plan (self, plan, is_pursued, blocker));
    if (!blocker && blocks_later_plans (self, plan))
      blocker = plan;
  }
}

void
temper_linter_check_goals (TemperLinter *self)
{
  const TemperBlueprint *blueprint = self->blueprint;
  bool *is_pursued = find_pursued (blueprint);

  for (int i = 0; i < blueprint->n_goals; i++) {
    const TemperGoal *goal = &blueprint->goals[i];
    temper_linter_judge (self, goal->part->place, "no plan",
                         judge_lack_of_plans (goal, is_pursued[i]));
    temper_linter_judge (self, goal->part->place, "never adopted", judge_adoption (self, goal));
    check_plans (self, goal, is_pursued[i]);
  }
  g_free (is_pursued);
}
