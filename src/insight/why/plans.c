/* Why one plan is chosen for a goal, and not the others. */

#include "insight/sentence.h"
#include "insight/why/teller.h"

enum { MOST_PASSED_OVER = 3 };

const TemperFrame *
temper_frame_of_plan (const TemperAgent *agent, const TemperEvent *event)
{
  const int running = temper_agent_mind (agent)->running;
  const TemperFrame *found = NULL;

  /* In a recursion, the event is of the deepest. */
  for (int i = 0; i < agent->layout->n_frames && running != TEMPER_NONE; i++) {
    const TemperFrame *frame = temper_agent_frame (agent, i);
    if (frame->status != TEMPER_FRAME_FREE && frame->goal != TEMPER_NONE &&
        frame->plan == event->part->index && frame->target == event->target &&
        (!found || frame->adoption > found->adoption))
      for (int j = 0; j < event->causes.count; j++)
        if (event->causes.ids[j] == frame->latest || event->causes.ids[j] == frame->plan_start)
          found = frame;
  }
  return found;
}

int
temper_position_of (const TemperGoal *goal, int plan)
{
  int position = 0;

  while (goal->plans[position] != plan)
    position++;
  return position;
}

bool
temper_plan_was_tried (const TemperAgent *agent, const TemperFrame *frame, int position)
{
  return (guint32)frame->words[agent->blueprint->n_locals + position / 32] >> position % 32 & 1;
}

const char *
temper_say_closed_plan (TemperTeller *self, const TemperAgent *agent, const TemperFrame *frame,
                        int position)
{
  const TemperPlan *plan =
      &agent->blueprint->plans[agent->blueprint->goals[frame->goal].plans[position]];
  const TemperContext context = temper_context (agent, frame->target);

  if (temper_plan_was_tried (agent, frame, position))
    return temper_say (self, _ ("“%s” has been tried, without success."),
                       temper_say_plan (self, agent->id, plan->part));
  if (temper_holds (&context, plan->when))
    return NULL;

  const char *grounds = temper_grounds_of (self, &context, plan->when).text;
  return grounds ? temper_say (self, _ ("“%s” does not apply, because %s."),
                               temper_say_plan (self, agent->id, plan->part), grounds)
                 : temper_say (self, _ ("“%s” never applies."),
                               temper_say_plan (self, agent->id, plan->part));
}

static const char *
say_start (TemperTeller *self, const TemperAgent *agent, const TemperEvent *event)
{
  const TemperPlan *plan = &agent->blueprint->plans[event->part->index];
  const TemperGoal *goal = &agent->blueprint->goals[plan->goal];
  const TemperContext context = temper_context (agent, event->target);
  const char *grounds = temper_grounds_of (self, &context, plan->when).text;
  const char *name = temper_say_thing (self, agent->id);

  if (!plan->part->name && goal->n_plans == 1 && !grounds)
    return temper_say (self, _ ("%s starts a plan for the goal “%s”."), name, goal->part->label);
  if (grounds)
    return temper_say (
        self, _ ("%s starts the plan “%s” for the goal “%s”. It applies because %s."), name,
        temper_say_plan (self, agent->id, plan->part), goal->part->label, grounds);
  return temper_say (self,
                     goal->n_plans == 1 ? _ ("%s starts “%s”, the only plan for the goal “%s”.")
                                        : _ ("%s starts the plan “%s” for the goal “%s”."),
                     name, temper_say_plan (self, agent->id, plan->part), goal->part->label);
}

static void
add_passed_over (TemperTeller *self, TemperChainLink *link, const TemperAgent *agent,
                 const TemperFrame *frame)
{
  const TemperGoal *goal = &agent->blueprint->goals[frame->goal];

  for (int i = 0; goal->plans[i] != frame->plan && link->n_details < MOST_PASSED_OVER; i++)
    temper_link_add_detail (self, link, temper_say_closed_plan (self, agent, frame, i));
}

TemperEventId
temper_tell_plan_start (TemperTeller *self, const TemperEvent *event)
{
  temper_tell_victory (self, event);

  const TemperAgent agent = temper_agent (self->sim, event->agent);
  const TemperFrame *frame = temper_frame_of_plan (&agent, event);
  const char *own = temper_say_taking (self, temper_sentence_in_own_words (self->model, event));
  TemperChainLink *link =
      temper_link_add (self, TEMPER_LINK_PLAN, agent.id, event->part->place,
                       temper_say_both (self, own, say_start (self, &agent, event)));
  TemperEvent before;

  if (!frame)
    return event->causes.ids[0];

  const TemperEventId adoption = frame->adoption;
  add_passed_over (self, link, &agent, frame);
  temper_tell_motive (self, &agent, frame);
  if (event->causes.ids[0] != adoption &&
      temper_replay_to_event (self->replay, event->causes.ids[0], &before) &&
      (before.kind == TEMPER_EVENT_PLAN_FAILED || before.kind == TEMPER_EVENT_PLAN_ABORTED))
    temper_tell_plan_end (self, &before, false);
  if (!event->is_of_subgoal)
    temper_tell_choice (self, adoption);
  return adoption;
}
