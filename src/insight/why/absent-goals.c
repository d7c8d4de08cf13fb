/* Why an agent is not pursuing a goal. */

#include "engine/body.h"
#include "engine/knowledge.h"
#include "insight/why/teller.h"

/* Subgoals can call each other in a ring. */
enum { MOST_CALLERS = 3 };

/* Why a goal is not held. */
typedef struct {
  const char *name; /* the agent’s */
  const char *text;
  TemperPlace place;
  TemperContext context;
  const TemperExpr *condition; /* the one that is false */
  TemperEventId ending;        /* of its last time, if that is the reason */
} Absence;

/* Of those that a goal or threat is tested for, the one for which it holds, or else the nearest. */
static TemperThingId
find_candidate (const TemperAgent *agent, int kind, const TemperExpr *when)
{
  int count = 0;
  const TemperPercept *percepts = temper_agent_percepts (agent, &count);
  const TemperPercept *nearest = NULL;

  for (int i = 0; i < count; i++) {
    const TemperContext context = temper_context (agent, percepts[i].thing);
    if (!temper_percept_is_of_kind (agent->sim, &percepts[i], kind))
      continue;
    if (temper_holds (&context, when))
      return percepts[i].thing;
    if (!nearest || temper_agent_distance_to (agent, percepts[i].place) <
                        temper_agent_distance_to (agent, nearest->place))
      nearest = &percepts[i];
  }
  return nearest ? nearest->thing : TEMPER_NONE;
}

/* The reason why the condition is false, or NULL if it is true. */
static const char *
say_unmet (TemperTeller *self, const TemperAgent *agent, int each_kind, const TemperExpr *when,
           Absence *absence)
{
  if (each_kind != TEMPER_NONE)
    absence->context.target = find_candidate (agent, each_kind, when);
  if (each_kind != TEMPER_NONE && absence->context.target == TEMPER_NONE)
    /* Translators: the second is the name of a kind, which has no known gender. */
    return temper_say (self, _ ("%s perceives no %s"), absence->name,
                       temper_say_kind (self, each_kind));
  if (temper_holds (&absence->context, when))
    return NULL;
  absence->condition = when;
  absence->place = when->place;

  const char *grounds = temper_grounds_of (self, &absence->context, when).text;
  return grounds ? grounds : C_ ("goal", "its condition is never true");
}

static const char *
say_wait (TemperTeller *self, const TemperAgent *agent, const TemperGoal *goal, Absence *absence)
{
  const int *first = &agent->layout->first_intention[goal->part->index];
  const gint64 now = temper_sim_tick (self->sim);

  for (int i = first[0]; i < first[1]; i++) {
    const TemperIntention *place = temper_agent_intention (agent, i);
    if (place->target != absence->context.target && temper_goal_has_instances (goal))
      continue;
    absence->ending = temper_agent_tally (agent, goal->part->index)->latest;
    if (place->retry_tick > now)
      return temper_say (
          self,
          _ ("%s does not hold the goal “%s”, because it has just ended, and its retry of %s s lasts until %s."),
          absence->name, goal->part->label, temper_say_number (self, agent->row[goal->retry]),
          temper_say_time (self, place->retry_tick));
    if (place->adopted_tick == now)
      return temper_say (
          self, _ ("%s does not hold the goal “%s”, because it has ended in this very tick."),
          absence->name, goal->part->label);
  }
  absence->ending = 0;
  return temper_say (
      self,
      _ ("%s does not hold the goal “%s”, because there is no room for another goal of its kind."),
      absence->name, goal->part->label);
}

static const char *
say_uncalled (TemperTeller *self, const TemperAgent *agent, const TemperGoal *goal,
              Absence *absence)
{
  const TemperTrigger *trigger = agent->blueprint->triggers;

  while (trigger->adopted_goal != goal->part->index)
    trigger++;
  absence->ending = temper_agent_tally (agent, goal->part->index)->latest;

  const char *unmet = say_unmet (self, agent, trigger->each_kind, trigger->when, absence);
  if (!unmet)
    return temper_say (
        self,
        _ ("%s does not hold the goal “%s”, because the concern “%s” calls for it only at the moment when “%s” begins."),
        absence->name, goal->part->label, trigger->concern->label, trigger->part->label);
  return temper_say (
      self,
      _ ("%s does not hold the goal “%s”, because it waits for the concern “%s” to call for it, and %s."),
      absence->name, goal->part->label, trigger->concern->label, unmet);
}

static const char *
say_reason (TemperTeller *self, const TemperAgent *agent, const TemperGoal *goal, Absence *absence)
{
  if (!goal->is_enabled)
    return temper_say (self, _ ("%s does not hold the goal “%s”, because it is switched off."),
                       absence->name, goal->part->label);
  if (goal->adoption == TEMPER_ADOPTED_NEVER)
    return temper_say (
        self,
        _ ("%s does not hold the goal “%s”, because it is only ever a subgoal, and no running plan is calling for it."),
        absence->name, goal->part->label);
  if (goal->adoption == TEMPER_ADOPTED_BY_CONCERN)
    return say_uncalled (self, agent, goal, absence);
  if (goal->adoption == TEMPER_ADOPTED_AT_START) {
    absence->ending = temper_agent_tally (agent, goal->part->index)->latest;
    return temper_say (
        self,
        _ ("%s does not hold the goal “%s”, because it is taken up only once, at the start, and has ended."),
        absence->name, goal->part->label);
  }
  if (goal->target)
    absence->context.target = temper_evaluate (&absence->context, goal->target).thing;

  const char *unmet = say_unmet (self, agent, goal->each_kind, goal->when, absence);
  return unmet ? temper_say (self, _ ("%s does not hold the goal “%s”, because %s."), absence->name,
                             goal->part->label, unmet)
               : say_wait (self, agent, goal, absence);
}

static Absence
find_absence (TemperTeller *self, const TemperAgent *agent, const TemperGoal *goal)
{
  Absence absence = { .name = temper_say_thing (self, agent->id),
                      .place = goal->part->place,
                      .context = temper_context (agent, TEMPER_NONE) };

  absence.text = say_reason (self, agent, goal, &absence);
  return absence;
}

/* The one with the highest priority, if it is held for several targets. */
static int
find_held (const TemperAgent *agent, const TemperGoal *goal)
{
  const int *first = &agent->layout->first_intention[goal->part->index];
  int best = TEMPER_NONE;

  for (int i = first[0]; i < first[1]; i++)
    if (temper_root_of (agent, i) &&
        (best == TEMPER_NONE ||
         temper_intention_priority (agent, i) > temper_intention_priority (agent, best)))
      best = i;
  return best;
}

const char *
temper_say_unheld (TemperTeller *self, const TemperAgent *agent, const TemperGoal *goal)
{
  return goal->adoption != TEMPER_ADOPTED_NEVER && find_held (agent, goal) == TEMPER_NONE
             ? find_absence (self, agent, goal).text
             : NULL;
}

static bool
calls_for (const TemperStep *steps, int first, int goal)
{
  for (int i = first; i != TEMPER_NONE; i = steps[i].next)
    if ((steps[i].element == TEMPER_ELEMENT_ACHIEVE && steps[i].index == goal) ||
        calls_for (steps, steps[i].child, goal) || calls_for (steps, steps[i].otherwise, goal))
      return true;
  return false;
}

static const TemperPlan *
find_caller (const TemperBlueprint *blueprint, const TemperGoal *goal)
{
  for (int i = 0; i < blueprint->n_plans; i++) {
    const TemperPlan *plan = &blueprint->plans[i];
    if (plan->goal != goal->part->index &&
        calls_for (blueprint->steps, plan->first_step, goal->part->index))
      return plan;
  }
  return NULL;
}

/* That a goal was achieved needs no more reasons. */
static void
tell_ending (TemperTeller *self, TemperEventId ending)
{
  TemperEvent event;

  if (temper_replay_to_event (self->replay, ending, &event) &&
      event.kind == TEMPER_EVENT_GOAL_ACHIEVED)
    temper_tell_goal_end (self, &event);
  else
    temper_tell_from (self, ending);
}

static void
tell_unheld (TemperTeller *self, const TemperAgent *agent, const TemperGoal *goal)
{
  const Absence absence = find_absence (self, agent, goal);
  const TemperEventId cause = temper_grounds_of (self, &absence.context, absence.condition).cause;
  const TemperPlan *caller = goal->is_enabled && goal->adoption == TEMPER_ADOPTED_NEVER
                                 ? find_caller (agent->blueprint, goal)
                                 : NULL;

  temper_link_add (self, TEMPER_LINK_GOAL, agent->id, absence.place, absence.text);
  temper_tell_turns (self, &absence.context, absence.condition, goal->part);
  if (caller && self->n_callers++ < MOST_CALLERS)
    temper_tell_absent_plan (self, caller);
  else if (absence.ending != 0)
    tell_ending (self, absence.ending);
  else
    temper_tell_from (self, cause);
}

static void
tell_outranked (TemperTeller *self, const TemperAgent *agent, int held, int chosen)
{
  const TemperPart *goal = agent->blueprint->goals[agent->layout->goal_of[held]].part;
  const TemperEventId rival = temper_root_of (agent, chosen)->adoption;

  temper_link_add (self, TEMPER_LINK_GOAL, agent->id, goal->place,
                   temper_say (self, _ ("%s holds the goal “%s”, but it has to wait."),
                               temper_say_thing (self, agent->id), goal->label));
  temper_tell_contention (self, agent, chosen, held);
  temper_tell_winning_priority (self, agent, chosen, held);
  temper_tell_from (self, rival);
}

void
temper_tell_absent_goal (TemperTeller *self, const TemperGoal *goal)
{
  const TemperAgent agent = temper_agent (self->sim, self->agent);
  const char *name = temper_say_thing (self, agent.id);
  int chosen = TEMPER_NONE;

  temper_replay_to_tick (self->replay, self->tick);
  if (!temper_agent_has_collapsed (&agent) &&
      temper_read (&agent, (TemperRef){ TEMPER_READING_RUNNING, goal->part->index }).number > 0) {
    temper_link_add (
        self, TEMPER_LINK_GOAL, agent.id, goal->part->place,
        temper_say (self, _ ("In fact %s is pursuing “%s”."), name, goal->part->label));
    temper_tell_present (self);
    return;
  }
  temper_replay_to_choice (self->replay, agent.id, self->tick, 0, &chosen);

  const int held = find_held (&agent, goal);
  if (held != TEMPER_NONE && temper_sleeps_through (&agent, held))
    temper_link_add (self, TEMPER_LINK_BODY, agent.id, goal->part->place,
                     temper_say_sleeping_through (self, &agent, held));
  else if (held != TEMPER_NONE && chosen != TEMPER_NONE)
    tell_outranked (self, &agent, held, chosen);
  else
    tell_unheld (self, &agent, goal);
}
