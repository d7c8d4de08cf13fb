/* Follows causes back from event to event, and knows where to stop. */

#include "insight/why/teller.h"

/* More than anyone follows in one reading. */
enum { LONGEST_STRETCH = 16 };

static TemperEventId
tell_warning (TemperTeller *self, const TemperEvent *event)
{
  temper_link_add (self, TEMPER_LINK_PLAN, event->agent, event->part->place, event->text);
  return event->causes.ids[0];
}

static TemperEventId
tell_event (TemperTeller *self, const TemperEvent *event)
{
  switch (event->kind) {
  case TEMPER_EVENT_INTERVENTION:
    return temper_tell_script (self, event);
  case TEMPER_EVENT_STIMULUS:
    return temper_tell_stimulus (self, event);
  case TEMPER_EVENT_EMOTION_ON:
  case TEMPER_EVENT_EMOTION_OFF:
  case TEMPER_EVENT_NEED_ON:
  case TEMPER_EVENT_NEED_OFF:
    return temper_tell_crossing (self, event);
  case TEMPER_EVENT_GOAL_ADOPTED:
    return temper_tell_adoption (self, event);
  case TEMPER_EVENT_GOAL_ACHIEVED:
  case TEMPER_EVENT_GOAL_FAILED:
  case TEMPER_EVENT_GOAL_DROPPED:
    return temper_tell_goal_end (self, event);
  case TEMPER_EVENT_GOAL_SUSPENDED:
  case TEMPER_EVENT_GOAL_RESUMED:
    return temper_tell_switch (self, event);
  case TEMPER_EVENT_PLAN_STARTED:
    return temper_tell_plan_start (self, event);
  case TEMPER_EVENT_PLAN_FAILED:
  case TEMPER_EVENT_PLAN_ABORTED:
    return temper_tell_plan_end (self, event, true);
  case TEMPER_EVENT_GRADE:
  case TEMPER_EVENT_FELL_ASLEEP:
  case TEMPER_EVENT_SLEEP_FORCED:
  case TEMPER_EVENT_WOKE:
  case TEMPER_EVENT_ACCIDENT:
    return temper_tell_body (self, event);
  case TEMPER_EVENT_CONTAGION:
    return temper_tell_contagion (self, event);
  case TEMPER_EVENT_PERCEPT:
    return temper_tell_percept (self, event);
  case TEMPER_EVENT_AMYGDALA:
    return temper_tell_amygdala (self, event);
  case TEMPER_EVENT_SCENT:
  case TEMPER_EVENT_SCENT_ENDED:
    return temper_tell_emission (self, event);
  case TEMPER_EVENT_WILL_STIMULUS:
    return temper_tell_will_stimulus (self, event);
  case TEMPER_EVENT_WARNING:
    return tell_warning (self, event);
  default:
    return event->causes.ids[0];
  }
}

static void
begin_stretch (TemperTeller *self, const TemperEvent *event)
{
  self->agent = event->agent;
  self->tick = event->tick;
  self->event = event->id;
  self->first_link = self->out->n_links;
  self->has_told_choice = self->has_told_contest = false;
  self->n_goals = 0;
  self->goals = NULL;
  self->other_cause = 0;
  self->aside.clause = NULL;
  self->stops_at_own_acts = false;
}

static bool
may_go_on (TemperTeller *self, TemperThingId agent)
{
  if (self->depth == 0)
    self->out->onward = agent;
  return self->depth-- > 0;
}

/* Behaviour that feeds itself would lead back round and round, to the start of the run. */
static bool
comes_round_again (TemperTeller *self, const TemperEvent *event)
{
  if (event->kind != TEMPER_EVENT_GOAL_ADOPTED || event->is_of_subgoal ||
      event->agent != self->agent)
    return false;
  for (int i = 0; i < self->n_goals; i++)
    if (self->goals[i] == event->part)
      return true;
  *TEMPER_APPEND (self->out->arena, self->goals, self->n_goals) = event->part;
  return false;
}

/* True if the chain ends before the event. */
static bool
is_cut_short (TemperTeller *self, const TemperEvent *event)
{
  const bool is_round = comes_round_again (self, event);

  if (!is_round && self->out->n_links - self->first_link < LONGEST_STRETCH)
    return false;
  if (may_go_on (self, event->agent)) {
    begin_stretch (self, event);
    return false;
  }
  temper_link_add (self, TEMPER_LINK_EARLIER, event->agent, (TemperPlace){ 0 },
                   is_round ? temper_say (self, _ ("That goes back to an earlier round of “%s”."),
                                          event->part->label)
                            : _ ("The causes go further back."));
  return true;
}

/* To show a feeling that another catches is an act of a kind. */
static TemperEventId
follow_shown_feeling (TemperTeller *self, const TemperEvent *event)
{
  begin_stretch (self, event);

  const TemperEventId reason = temper_tell_crossing (self, event);
  return reason != 0 && may_go_on (self, event->agent) ? reason : 0;
}

static TemperEventId
follow (TemperTeller *self, const TemperEvent *event)
{
  const bool was_perceived = self->is_after_percept;
  const bool is_seen_as_act = was_perceived && (event->kind == TEMPER_EVENT_GOAL_RESUMED ||
                                                event->kind == TEMPER_EVENT_SCENT);

  self->is_after_percept = false;
  if (was_perceived && event->kind == TEMPER_EVENT_EMOTION_ON)
    return follow_shown_feeling (self, event);
  if (!temper_event_is_act (event) && !is_seen_as_act)
    return is_cut_short (self, event) ? 0 : tell_event (self, event);
  if (event->agent == self->agent && !was_perceived && !self->stops_at_own_acts)
    return is_cut_short (self, event) ? 0
           : event->kind == TEMPER_EVENT_BEHAVIOUR
               ? temper_tell_behaviour (self, event)
               : temper_tell_act (self, event, TEMPER_LINK_ACTION);

  begin_stretch (self, event);

  const TemperEventId reason = temper_tell_act (self, event, TEMPER_LINK_ACT);
  return may_go_on (self, event->agent) ? reason : 0;
}

static TemperEventId
come_back (TemperTeller *self)
{
  const TemperEventId cause = self->other_cause;
  const TemperNoticed aside = self->aside;

  self->other_cause = 0;
  self->aside.clause = NULL;
  if (cause != 0)
    return cause;
  return aside.clause ? temper_tell_noticed (self, &aside) : 0;
}

void
temper_tell_from (TemperTeller *self, TemperEventId id)
{
  TemperEvent event;

  while (id != 0 && temper_replay_to_event (self->replay, id, &event)) {
    id = follow (self, &event);
    self->effect = event.id;
    if (id == 0 && self->out->onward == TEMPER_NONE)
      id = come_back (self);
  }
}
