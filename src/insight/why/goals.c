/* Why a goal is taken up, and why it ends. */

#include "insight/why/teller.h"

static bool
is_by_concern (TemperTeller *self, const TemperGoal *goal, const TemperEvent *event)
{
  const TemperBlueprint *blueprint = self->model->things[event->agent].blueprint;
  const TemperAgent agent = temper_agent (self->sim, event->agent);

  for (int i = 0; i < blueprint->n_triggers && event->causes.count == 1; i++)
    if (blueprint->triggers[i].adopted_goal == goal->part->index &&
        temper_agent_watch (&agent, i)->onset == event->causes.ids[0] &&
        event->causes.ids[0] >= self->sim->header->first_of_tick)
      return true;
  return false;
}

static TemperEventId
tell_unconditional (TemperTeller *self, const TemperGoal *goal, const TemperEvent *event)
{
  const char *name = temper_say_thing (self, event->agent);
  const char *label = temper_say_goal (self, goal->part, event->target);

  temper_link_add (
      self, TEMPER_LINK_START, event->agent, goal->part->place,
      temper_say (
          self,
          event->tick == 0
              ? _ ("%s has the goal %s from the start.")
              : _ ("%s takes up the goal %s again. It is wanted all the time, from the start on."),
          name, label));
  return 0;
}

TemperEventId
temper_tell_adoption (TemperTeller *self, const TemperEvent *event)
{
  const TemperAgent agent = temper_agent (self->sim, event->agent);
  const TemperGoal *goal = &agent.blueprint->goals[event->part->index];
  const TemperContext context = temper_context (&agent, event->target);
  const char *name = temper_say_thing (self, agent.id);
  const char *label = temper_say_goal (self, goal->part, event->target);

  if (event->is_of_subgoal || is_by_concern (self, goal, event)) {
    temper_link_add (
        self, TEMPER_LINK_GOAL, agent.id, goal->part->place,
        temper_say (self,
                    event->is_of_subgoal
                        ? _ ("%s takes up %s as a subgoal, a step of a larger plan.")
                        : _ ("%s takes up the goal %s, because a concern calls for it."),
                    name, label));
    return event->causes.ids[0];
  }

  const TemperGrounds grounds =
      goal->each_kind != TEMPER_NONE
          ? temper_grounds_for_each (self, &context, goal->when, goal->part->place)
          : temper_grounds_of (self, &context, goal->when);
  if (!grounds.text)
    return tell_unconditional (self, goal, event);
  temper_link_add (
      self, TEMPER_LINK_GOAL, agent.id, goal->when ? goal->when->place : goal->part->place,
      temper_say (self,
                  /* Translators: "the goal %s" comes with its quotation marks. */
                  _ ("%s takes up the goal %s, because %s."), name, label, grounds.text));
  return temper_tell_grounds (self, &grounds, agent.id);
}

/* The condition by which the world has ended the goal, or NULL if its plans have. */
static const TemperExpr *
ending_condition (const TemperContext *context, const TemperGoal *goal, TemperEventKind kind)
{
  const TemperExpr *condition =
      kind == TEMPER_EVENT_GOAL_ACHIEVED ? goal->achieved_when : goal->failed_when;

  if (kind == TEMPER_EVENT_GOAL_DROPPED)
    return goal->maintained;
  return condition && temper_is_true (context, condition) ? condition : NULL;
}

/* NULL unless another has had a hand in it. */
static const char *
say_credit (TemperTeller *self, const TemperEvent *event)
{
  if (event->kind == TEMPER_EVENT_GOAL_DROPPED || event->actor == TEMPER_NONE ||
      event->actor == event->agent)
    return NULL;
  return temper_say (self,
                     event->kind == TEMPER_EVENT_GOAL_ACHIEVED ? _ ("The credit goes to %s.")
                                                               : _ ("The blame goes to %s."),
                     temper_say_thing (self, event->actor));
}

static const char *
say_end_by_condition (TemperTeller *self, const TemperEvent *event, const char *grounds)
{
  const char *name = temper_say_thing (self, event->agent);
  const char *goal = temper_say_goal (self, event->part, event->target);
  const bool is_achieved = event->kind == TEMPER_EVENT_GOAL_ACHIEVED;
  const bool is_dropped = event->kind == TEMPER_EVENT_GOAL_DROPPED;

  if (grounds)
    return temper_say (self,
                       is_dropped    ? _ ("%s gives up the goal %s, because %s.")
                       : is_achieved ? _ ("%s achieves the goal %s, because %s.")
                                     : _ ("%s fails at the goal %s, because %s."),
                       name, goal, grounds);
  return temper_say (
      self,
      is_dropped    ? _ ("%s gives up the goal %s, because its condition for that is fixed.")
      : is_achieved ? _ ("%s achieves the goal %s, because its condition for that is fixed.")
                    : _ ("%s fails at the goal %s, because its condition for that is fixed."),
      name, goal);
}

static const char *
say_end_by_plans (TemperTeller *self, const TemperEvent *event, const TemperFrame *frame)
{
  const TemperBlueprint *blueprint = self->model->things[event->agent].blueprint;
  const TemperGoal *goal = &blueprint->goals[event->part->index];
  const char *name = temper_say_thing (self, event->agent);
  const char *label = temper_say_goal (self, event->part, event->target);

  if (event->kind == TEMPER_EVENT_GOAL_ACHIEVED && frame)
    return temper_say (
        self, _ ("%s achieves the goal %s, because the plan “%s” has run to its end."), name, label,
        temper_say_plan (self, event->agent, blueprint->plans[frame->plan].part));
  if (event->kind == TEMPER_EVENT_GOAL_ACHIEVED)
    return temper_say (self, _ ("%s achieves the goal %s, because its plan has run to its end."),
                       name, label);
  if (!goal->is_enabled)
    return temper_say (self, _ ("%s fails at the goal %s, because it is switched off."), name,
                       label);
  if (goal->n_plans == 0)
    return temper_say (self, _ ("%s fails at the goal %s, because there is no plan for it."), name,
                       label);
  return temper_say (self,
                     frame && frame->plan_start != 0
                         ? _ ("%s fails at the goal %s, because no plan for it is left.")
                         : _ ("%s fails at the goal %s, because none of its plans applies."),
                     name, label);
}

static const TemperFrame *
frame_that_ends (const TemperAgent *agent, const TemperEvent *event)
{
  const TemperFrame *found = NULL;

  for (int i = 0; i < agent->layout->n_frames; i++) {
    const TemperFrame *frame = temper_agent_frame (agent, i);
    for (int j = 0; j < event->causes.count; j++)
      if (frame->status != TEMPER_FRAME_FREE && frame->goal == event->part->index &&
          frame->adoption == event->causes.ids[j] && (!found || frame->adoption > found->adoption))
        found = frame;
  }
  return found;
}

static TemperEventId
tell_end_by_plans (TemperTeller *self, const TemperAgent *agent, const TemperEvent *event)
{
  const TemperGoal *goal = &agent->blueprint->goals[event->part->index];
  const TemperFrame *frame = frame_that_ends (agent, event);
  const bool is_achieved = event->kind == TEMPER_EVENT_GOAL_ACHIEVED;

  TemperChainLink *link = temper_link_add (
      self, TEMPER_LINK_GOAL, agent->id, goal->part->place,
      temper_say_both (self, say_end_by_plans (self, event, frame), say_credit (self, event)));

  for (int i = 0; frame && !is_achieved && i < goal->n_plans; i++)
    if (!temper_plan_was_tried (agent, frame, i))
      temper_link_add_detail (self, link, temper_say_closed_plan (self, agent, frame, i));
  return is_achieved && frame ? frame->adoption : event->causes.ids[0];
}

TemperEventId
temper_tell_goal_end (TemperTeller *self, const TemperEvent *event)
{
  const TemperAgent agent = temper_agent (self->sim, event->agent);
  const TemperGoal *goal = &agent.blueprint->goals[event->part->index];
  const TemperContext context = temper_context (&agent, event->target);
  const TemperExpr *condition = ending_condition (&context, goal, event->kind);

  if (!condition)
    return tell_end_by_plans (self, &agent, event);

  const TemperGrounds grounds = temper_grounds_of (self, &context, condition);
  temper_link_add (self, TEMPER_LINK_GOAL, agent.id, condition->place,
                   temper_say_both (self, say_end_by_condition (self, event, grounds.text),
                                    say_credit (self, event)));
  return temper_tell_grounds (self, &grounds, agent.id);
}
