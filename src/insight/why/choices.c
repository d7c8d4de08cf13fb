/* Why one goal runs and the others wait. */

#include "insight/why/teller.h"

const TemperFrame *
temper_root_of (const TemperAgent *agent, int intention)
{
  const int root = temper_agent_intention (agent, intention)->root;

  return root != TEMPER_NONE ? temper_agent_frame (agent, root) : NULL;
}

static const TemperGoal *
goal_of (const TemperAgent *agent, int intention)
{
  return &agent->blueprint->goals[agent->layout->goal_of[intention]];
}

static TemperContext
context_of (const TemperAgent *agent, int intention)
{
  return temper_context (agent, temper_agent_intention (agent, intention)->target);
}

double
temper_commitment_to (const TemperAgent *agent, int intention)
{
  const TemperContext context = context_of (agent, intention);

  return intention == temper_agent_mind (agent)->running
             ? temper_setting (&context, goal_of (agent, intention)->commitment)
             : 0;
}

/* The target is named only to tell two of one goal apart. */
static const char *
say_intention (TemperTeller *self, const TemperAgent *agent, int intention, int other)
{
  const bool is_twin = other != TEMPER_NONE && goal_of (agent, intention) == goal_of (agent, other);

  return temper_say_goal (self, goal_of (agent, intention)->part,
                          is_twin ? context_of (agent, intention).target : TEMPER_NONE);
}

static void
add_workings (TemperTeller *self, TemperChainLink *link, const TemperAgent *agent, int intention,
              int other)
{
  const TemperBlueprint *blueprint = agent->blueprint;
  const TemperGoal *goal = goal_of (agent, intention);
  const TemperContext context = context_of (agent, intention);
  const TemperExpr *formula = blueprint->slots[goal->priority].formula;
  const char *label = say_intention (self, agent, intention, other);

  if (formula && isnan (agent->row[goal->priority]))
    temper_link_add_detail (self, link,
                            temper_say (self,
                                        /* Translators: a goal in quotation marks, and a formula. */
                                        _ ("The priority of %s is %s."), label,
                                        temper_say_formula (self, &context, formula)));
  for (int i = 0; i < blueprint->n_triggers; i++) {
    const TemperTrigger *trigger = &blueprint->triggers[i];
    const TemperWatch *watch = temper_agent_watch (agent, i);
    const TemperContext of_source = temper_context (agent, watch->source);
    if (trigger->boosted_goal == goal->part->index && watch->n_active > 0)
      temper_link_add_detail (
          self, link,
          temper_say (
              self, _ ("The concern “%s” adds %s to the priority of %s."), trigger->concern->label,
              temper_say_number (self, temper_setting (&of_source, trigger->boost)), label));
  }
}

static double
rank_of (const TemperAgent *agent, int intention)
{
  const TemperContext context = context_of (agent, intention);

  return temper_setting (&context, goal_of (agent, intention)->rank);
}

static const char *
say_tie (TemperTeller *self, const TemperAgent *agent, int winner, int loser)
{
  const double rank = rank_of (agent, winner);
  const double its_rank = rank_of (agent, loser);
  const TemperLayer layer = goal_of (agent, winner)->layer;
  const char *first = say_intention (self, agent, winner, loser);
  /* Translators: two goals, each in quotation marks. */
  const char *tie = temper_say (self, _ ("%s and %s both have priority %s."), first,
                                say_intention (self, agent, loser, winner),
                                temper_say_level (self, temper_intention_priority (agent, winner)));

  if (layer > goal_of (agent, loser)->layer)
    return temper_say_both (
        self, tie,
        temper_say (self,
                    layer == TEMPER_LAYER_PHYSIOLOGICAL
                        ? _ ("%s wins, because the body’s goals come first.")
                        : _ ("%s wins, because emotional goals come before mental ones."),
                    first));
  if (layer == goal_of (agent, loser)->layer && temper_above (rank, its_rank))
    return temper_say_both (self, tie,
                            temper_say (self, _ ("%s wins by its rank, %s against %s."), first,
                                        temper_say_number (self, rank),
                                        temper_say_number (self, its_rank)));
  return temper_say_both (self, tie,
                          temper_say (self,
                                      winner == temper_agent_mind (agent)->running
                                          ? _ ("%s wins, because it is already under way.")
                                          : _ ("%s wins, because it stands first."),
                                      first));
}

static const char *
say_contention (TemperTeller *self, const TemperAgent *agent, int winner, int loser)
{
  const double priority = temper_intention_priority (agent, winner);
  const double its_priority = temper_intention_priority (agent, loser);
  const char *first = say_intention (self, agent, winner, loser);
  const char *second = say_intention (self, agent, loser, winner);
  const char *high = temper_say_beside (self, priority, its_priority);
  const char *low = temper_say_beside (self, its_priority, priority);

  if (temper_sleeps_through (agent, loser) && !temper_above (priority, its_priority))
    return temper_say_sleeping_through (self, agent, loser);
  if (temper_equal (priority, its_priority))
    return say_tie (self, agent, winner, loser);
  if (priority > its_priority)
    /* Translators: two goals in quotation marks, each with its priority. */
    return temper_say (self, _ ("%s, with priority %s, outranks %s, with %s."), first, high, second,
                       low);
  return temper_say (
      self,
      /* Translators: an agent, a goal, a number, another goal and two numbers. */
      _ ("%s stays with %s, at priority %s. %s is higher, at %s, but not by more than the commitment of %s."),
      temper_say_thing (self, agent->id), first, high, second, low,
      temper_say_number (self, temper_commitment_to (agent, temper_agent_mind (agent)->running)));
}

TemperChainLink *
temper_tell_contention (TemperTeller *self, const TemperAgent *agent, int winner, int loser)
{
  TemperChainLink *link =
      temper_link_add (self, TEMPER_LINK_PRIORITY, agent->id, goal_of (agent, winner)->part->place,
                       say_contention (self, agent, winner, loser));
  const double commitment = temper_commitment_to (agent, loser);

  add_workings (self, link, agent, winner, loser);
  add_workings (self, link, agent, loser, winner);
  if (commitment > 0)
    temper_link_add_detail (self, link,
                            temper_say (self,
                                        /* Translators: a number, and a goal in quotation marks. */
                                        _ ("The lead is more than the commitment of %s to %s."),
                                        temper_say_number (self, commitment),
                                        say_intention (self, agent, loser, winner)));
  return link;
}

static int
find_rival (const TemperAgent *agent, int chosen)
{
  int rival = TEMPER_NONE;

  for (int i = 0; i < agent->layout->n_intentions; i++)
    if (i != chosen && temper_root_of (agent, i) &&
        (rival == TEMPER_NONE || temper_above (temper_intention_priority (agent, i),
                                               temper_intention_priority (agent, rival))))
      rival = i;
  return rival;
}

/* What happens as time passes follows from the choice of the tick before. */
static int
go_to_choice (TemperTeller *self, TemperThingId agent, gint64 tick, TemperEventId before)
{
  int chosen = TEMPER_NONE;

  if (!temper_replay_to_choice (self->replay, agent, tick, before, &chosen) && tick > 0)
    temper_replay_to_choice (self->replay, agent, tick - 1, 0, &chosen);
  return chosen;
}

void
temper_tell_choice (TemperTeller *self, TemperEventId adoption)
{
  if (self->has_told_choice)
    return;
  self->has_told_choice = true;

  const int chosen = go_to_choice (self, self->agent, self->tick, self->event);
  const TemperAgent agent = temper_agent (self->sim, self->agent);
  if (chosen == TEMPER_NONE || temper_root_of (&agent, chosen)->adoption != adoption)
    return;

  const int rival = find_rival (&agent, chosen);
  if (rival != TEMPER_NONE) {
    temper_tell_contention (self, &agent, chosen, rival);
    return;
  }

  const TemperPart *goal = goal_of (&agent, chosen)->part;
  TemperChainLink *link = temper_link_add (
      self, TEMPER_LINK_PRIORITY, agent.id, goal->place,
      temper_say (self, _ ("“%s”, with priority %s, is the only goal that %s holds."), goal->label,
                  temper_say_level (self, temper_intention_priority (&agent, chosen)),
                  temper_say_thing (self, agent.id)));
  add_workings (self, link, &agent, chosen, TEMPER_NONE);
}

/* A goal is put aside or taken up again: for its rival's sake, or because that has ended. */
TemperEventId
temper_tell_switch (TemperTeller *self, const TemperEvent *event)
{
  const bool is_suspended = event->kind == TEMPER_EVENT_GOAL_SUSPENDED;

  temper_link_add (self, TEMPER_LINK_GOAL, event->agent, event->part->place,
                   temper_say (self,
                               is_suspended ? _ ("%s puts the goal %s aside.")
                                            : _ ("%s goes back to the goal %s."),
                               temper_say_thing (self, event->agent),
                               temper_say_goal (self, event->part, event->target)));
  self->has_told_choice = true;

  const int chosen = go_to_choice (self, event->agent, event->tick, event->id);
  const TemperAgent agent = temper_agent (self->sim, event->agent);
  const int running = temper_agent_mind (&agent)->running;
  if (chosen == TEMPER_NONE || running == TEMPER_NONE || running == chosen)
    return event->causes.ids[0];
  temper_tell_contention (self, &agent, chosen, running);
  return temper_root_of (&agent, chosen)->adoption;
}
