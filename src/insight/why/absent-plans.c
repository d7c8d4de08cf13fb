/* Why an agent is not following a plan. */

#include "engine/body.h"
#include "insight/why/teller.h"

static const TemperFrame *
find_frame (const TemperAgent *agent, const TemperFrame *frame, int goal)
{
  const TemperFrame *found = NULL;

  for (int i = frame->child; !found && i != TEMPER_NONE; i = temper_agent_frame (agent, i)->sibling)
    found = find_frame (agent, temper_agent_frame (agent, i), goal);
  return found || frame->goal != goal ? found : frame;
}

typedef struct {
  TemperThingId agent;
  const TemperPart *plan;
  TemperEventId before, found;
} Search;

static void
note_failure (const TemperEvent *event, TemperSim *sim, void *data)
{
  Search *search = data;

  if (event->agent == search->agent && event->part == search->plan && event->id < search->before &&
      (event->kind == TEMPER_EVENT_PLAN_FAILED || event->kind == TEMPER_EVENT_PLAN_ABORTED))
    search->found = event->id;
}

static void
tell_tried (TemperTeller *self, const TemperPlan *plan, TemperEventId adoption,
            const TemperEvent *start)
{
  Search search = { start->agent, plan->part, start->id };
  TemperEvent event;

  temper_link_add (self, TEMPER_LINK_PLAN, start->agent, plan->part->place,
                   temper_say (self, _ ("%s has tried “%s” already, and so goes on to “%s”."),
                               temper_say_thing (self, start->agent),
                               temper_say_plan (self, self->agent, plan->part),
                               temper_say_plan (self, self->agent, start->part)));
  if (temper_replay_to_event (self->replay, adoption, &event))
    temper_replay_scan (self->replay, event.tick, start->tick, note_failure, &search);
  if (search.found != 0 && temper_replay_to_event (self->replay, search.found, &event))
    temper_tell_plan_end (self, &event, false);
}

static void
tell_inapplicable (TemperTeller *self, const TemperContext *context, const TemperPlan *plan,
                   const TemperEvent *start)
{
  const TemperGrounds grounds = temper_grounds_of (self, context, plan->when);
  const char *name = temper_say_thing (self, start->agent);
  const char *chosen = temper_say_plan (self, self->agent, start->part);
  const char *label = temper_say_plan (self, self->agent, plan->part);

  temper_link_add (
      self, TEMPER_LINK_PLAN, start->agent, plan->when->place,
      grounds.text
          ? temper_say (self, _ ("%s starts “%s” instead. “%s” does not apply then, because %s."),
                        name, chosen, label, grounds.text)
          : temper_say (
                self,
                _ ("%s starts “%s” instead. “%s” does not apply then, because its condition is never true."),
                name, chosen, label));
  temper_tell_turns (self, context, plan->when, plan->part);
  temper_tell_from (self, grounds.cause);
}

/* A plan is chosen when its goal needs one, so that is the moment to look at. */
static void
tell_passed_over (TemperTeller *self, const TemperPlan *plan, TemperEventId plan_start)
{
  const TemperAgent agent = temper_agent (self->sim, self->agent);
  const TemperGoal *goal = &agent.blueprint->goals[plan->goal];
  TemperEvent start;

  if (!temper_replay_to_event (self->replay, plan_start, &start))
    return;

  const TemperFrame *frame = temper_frame_of_plan (&agent, &start);
  const TemperContext context = temper_context (&agent, start.target);
  if (frame && temper_plan_was_tried (&agent, frame, temper_position_of (goal, plan->part->index)))
    tell_tried (self, plan, frame->adoption, &start);
  else if (!temper_holds (&context, plan->when))
    tell_inapplicable (self, &context, plan, &start);
  else if (!temper_tell_outweighed (self, &agent, plan, &agent.blueprint->plans[start.part->index]))
    temper_link_add (
        self, TEMPER_LINK_PLAN, agent.id, start.part->place,
        temper_say (self,
                    _ ("“%s” applies, but plans are tried in order, and “%s” stands before it."),
                    temper_say_plan (self, self->agent, plan->part),
                    temper_say_plan (self, self->agent, start.part)));
}

void
temper_tell_absent_plan (TemperTeller *self, const TemperPlan *plan)
{
  const TemperAgent agent = temper_agent (self->sim, self->agent);
  const TemperGoal *goal = &agent.blueprint->goals[plan->goal];
  const TemperPart *part = plan->part;

  temper_replay_to_tick (self->replay, self->tick);

  const int running = temper_agent_mind (&agent)->running;
  const TemperFrame *frame = running != TEMPER_NONE && !temper_agent_has_collapsed (&agent)
                                 ? find_frame (&agent, temper_root_of (&agent, running), plan->goal)
                                 : NULL;
  if (!frame || frame->plan == TEMPER_NONE) {
    temper_link_add (self, TEMPER_LINK_PLAN, agent.id, part->place,
                     temper_say (self,
                                 _ ("“%s” is a plan for the goal “%s”, which %s is not pursuing."),
                                 temper_say_plan (self, self->agent, part), goal->part->label,
                                 temper_say_thing (self, agent.id)));
    temper_tell_absent_goal (self, goal);
  } else if (frame->plan == part->index) {
    temper_link_add (self, TEMPER_LINK_PLAN, agent.id, part->place,
                     temper_say (self,
                                 self->n_callers > 0 ? _ ("%s is following “%s”, at another step.")
                                                     : _ ("In fact %s is following “%s”."),
                                 temper_say_thing (self, agent.id),
                                 temper_say_plan (self, self->agent, part)));
    temper_tell_present (self);
  } else {
    tell_passed_over (self, plan, frame->plan_start);
  }
}
