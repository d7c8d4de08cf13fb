/* Which of a goal's plans is tried next. */

#include "engine/mind.h"

double
temper_plan_balance (const TemperAgent *agent, int index)
{
  const TemperPlan *plan = &agent->blueprint->plans[index];
  double balance = 0;

  for (int i = 0; i < plan->n_effects; i++)
    balance += plan->effects[i].weight * temper_agent_feeling (agent, plan->effects[i].need)->level;
  return balance;
}

static bool
is_tried (const TemperAgent *agent, const TemperFrame *frame, int position)
{
  return ((guint32)frame->words[agent->blueprint->n_locals + position / 32] >> position % 32 & 1) !=
         0;
}

/* Plans with a motive come first, by force. The rest go in order, except that those which name
 * needs share the place of the first of them, by balance. */
static bool
could_displace (const TemperPlan *plan, const TemperPlan *best)
{
  return plan->motive || (!best->motive && best->n_effects > 0 && plan->n_effects > 0);
}

static bool
displaces (const TemperAgent *agent, const TemperPlan *plan, const TemperPlan *best)
{
  const int index = plan->part->index;
  const int its_index = best->part->index;

  if (plan->motive && !best->motive)
    return true;
  if (plan->motive &&
      !temper_equal (temper_plan_force (agent, index), temper_plan_force (agent, its_index)))
    return temper_plan_force (agent, index) > temper_plan_force (agent, its_index);
  return temper_above (temper_plan_balance (agent, index), temper_plan_balance (agent, its_index));
}

int
temper_plans_find_candidate (const TemperAgent *agent, const TemperFrame *frame)
{
  const TemperGoal *goal = &agent->blueprint->goals[frame->goal];
  const TemperPlan *plans = agent->blueprint->plans;
  const TemperContext context = temper_context (agent, frame->target);
  int best = TEMPER_NONE;

  for (int i = 0; i < goal->n_plans && goal->is_enabled; i++) {
    const TemperPlan *plan = &plans[goal->plans[i]];
    const TemperPlan *rival = best != TEMPER_NONE ? &plans[goal->plans[best]] : NULL;
    if ((!rival || could_displace (plan, rival)) && !is_tried (agent, frame, i) &&
        temper_holds (&context, plan->when) && (!rival || displaces (agent, plan, rival)))
      best = i;
  }
  return best;
}
