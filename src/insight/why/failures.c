/* Why a plan comes to nothing. */

#include "engine/knowledge.h"
#include "insight/why/teller.h"

/* What every sentence about a failure names first. */
typedef struct {
  const char *agent, *plan;
} Names;

static const char *
say_failing_because (TemperTeller *self, Names names, const char *clause)
{
  return temper_say (self, _ ("%s’s plan “%s” fails, because %s."), names.agent, names.plan,
                     clause);
}

static const char *
say_giving_up (TemperTeller *self, Names names, const TemperContext *context,
               const TemperStep *step)
{
  const TemperStep *steps = context->agent->blueprint->steps;
  const TemperStep *block = step->parent != TEMPER_NONE ? &steps[step->parent] : NULL;
  const char *grounds =
      block && block->element == TEMPER_ELEMENT_IF && block->child == step->part->index
          ? temper_grounds_of (self, context, block->condition).text
          : NULL;

  return grounds
             ? say_failing_because (self, names, grounds)
             : temper_say (self,
                           _ ("%s’s plan “%s” fails, because it comes to a step that gives it up."),
                           names.agent, names.plan);
}

/* A clause that stands on its own. */
static const char *
say_obstacle (TemperTeller *self, const TemperContext *context, const TemperFrame *frame,
              const TemperStep *step)
{
  const TemperAgent *agent = context->agent;
  const TemperStock *stock = temper_sim_stock (agent->sim, frame->subject);
  const char *name = temper_say_thing (self, agent->id);
  const char *subject = temper_say_thing (self, frame->subject);
  const TemperThingId carrier = stock ? agent->sim->stage.grips[frame->subject].other : TEMPER_NONE;
  TemperVec place;

  if (stock && stock->left <= 0)
    return temper_say (self, _ ("nothing is left of %s"), subject);
  if (carrier != TEMPER_NONE && carrier != agent->id)
    return temper_say (self, _ ("%s has taken %s"), temper_say_thing (self, carrier), subject);
  if (step->subject && !temper_agent_locate (agent, frame->subject, &place))
    return temper_say (self, _ ("%s does not know where %s is"), name,
                       frame->subject != TEMPER_NONE
                           ? subject
                           : temper_say_sought (self, context, agent, step->subject));
  if (frame->remaining == 0)
    return temper_say (self, _ ("the %s s allowed for the step “%s” have run out"),
                       temper_say_number (self, temper_setting (context, step->duration)),
                       step->part->label);
  if (step->element == TEMPER_ELEMENT_DROP)
    return temper_say (self, _ ("%s carries nothing"), name);
  return step->subject ? temper_say (self, _ ("%s cannot get at %s"), name, subject)
                       : temper_say (self, _ ("%s cannot get there"), name);
}

static const char *
say_failure (TemperTeller *self, Names names, const TemperAgent *agent, const TemperFrame *frame)
{
  const TemperContext context = temper_context_of_frame (agent, frame);
  const TemperStep *step = &agent->blueprint->steps[frame->step];

  switch (step->element) {
  case TEMPER_ELEMENT_FAIL:
    return say_giving_up (self, names, &context, step);
  case TEMPER_ELEMENT_ACHIEVE:
    return temper_say (self, _ ("%s’s plan “%s” fails, because its subgoal “%s” is not achieved."),
                       names.agent, names.plan, agent->blueprint->goals[step->index].part->label);
  case TEMPER_ELEMENT_PARALLEL:
    return temper_say (
        self,
        _ ("%s’s plan “%s” fails, because one of the steps that it takes at the same time fails."),
        names.agent, names.plan);
  case TEMPER_ELEMENT_CHOOSE:
    return temper_say (self, _ ("%s’s plan “%s” fails, because none of its options applies."),
                       names.agent, names.plan);
  case TEMPER_ELEMENT_BIND:
    return temper_say (self, _ ("%s’s plan “%s” fails, because %s finds nothing that fits “%s”."),
                       names.agent, names.plan, names.agent, step->part->label);
  case TEMPER_ELEMENT_CONTEST:
    return frame->culprit != TEMPER_NONE
               ? temper_say (self, _ ("%s’s plan “%s” fails, because %s loses a contest."),
                             names.agent, names.plan, names.agent)
               : temper_say (
                     self,
                     _ ("%s’s plan “%s” fails, because there is nobody to hold its contest with."),
                     names.agent, names.plan);
  default:
    if (temper_element_in (step->element, TEMPER_LASTING_STEPS))
      return say_failing_because (self, names, say_obstacle (self, &context, frame, step));
    return temper_say (
        self, _ ("%s’s plan “%s” fails, because there is nobody to take the step “%s” with."),
        names.agent, names.plan, step->part->label);
  }
}

static TemperEventId
tell_abort (TemperTeller *self, const TemperAgent *agent, const TemperEvent *event, bool goes_on)
{
  const TemperContext context = temper_context (agent, event->target);
  const TemperExpr *maintained = agent->blueprint->plans[event->part->index].maintained;
  const TemperGrounds grounds = temper_grounds_of (self, &context, maintained);
  const char *name = temper_say_thing (self, agent->id);
  const char *plan = temper_say_plan (self, event->agent, event->part);

  temper_link_add (
      self, TEMPER_LINK_PLAN, agent->id, maintained->place,
      grounds.text
          ? temper_say (self, _ ("%s breaks off the plan “%s”, because %s."), name, plan,
                        grounds.text)
          : temper_say (self, _ ("%s breaks off the plan “%s”, because its “while” is never true."),
                        name, plan));
  return goes_on ? temper_tell_grounds (self, &grounds, agent->id) : 0;
}

TemperEventId
temper_tell_plan_end (TemperTeller *self, const TemperEvent *event, bool goes_on)
{
  const TemperAgent agent = temper_agent (self->sim, event->agent);
  const TemperFrame *frame = temper_frame_of_plan (&agent, event);

  if (event->kind == TEMPER_EVENT_PLAN_ABORTED)
    return tell_abort (self, &agent, event, goes_on);
  if (!frame || frame->step == TEMPER_NONE)
    return event->causes.ids[0];

  const TemperStep *step = &agent.blueprint->steps[frame->step];
  const Names names = { temper_say_thing (self, agent.id),
                        temper_say_plan (self, event->agent, event->part) };
  temper_link_add (self, TEMPER_LINK_PLAN, agent.id, step->part->place,
                   say_failure (self, names, &agent, frame));

  if (step->element == TEMPER_ELEMENT_CONTEST) {
    const TemperEventId adoption = frame->adoption;
    TemperEvent loss;
    if (temper_replay_to_event (self->replay, frame->latest, &loss) &&
        loss.kind == TEMPER_EVENT_CONTEST_LOST)
      temper_tell_contest (self, &loss);
    return adoption;
  }

  /* What it last did is no reason, unless that was another's act, or the failure of a part. */
  const bool is_blamed =
      (frame->culprit != TEMPER_NONE && frame->culprit != agent.id) ||
      temper_element_in (step->element, TEMPER_IN (ACHIEVE) | TEMPER_IN (PARALLEL));
  return is_blamed ? frame->latest : frame->adoption;
}
