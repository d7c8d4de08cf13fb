/* Which goals an agent holds, and which of them runs. */

#include "base/i18n.h"
#include "engine/body.h"
#include "engine/knowledge.h"

static gint32
now (const TemperAgent *agent)
{
  return (gint32)agent->sim->header->tick;
}

static const TemperGoal *
goal_of (const TemperAgent *agent, int intention)
{
  return &agent->blueprint->goals[agent->layout->goal_of[intention]];
}

/* The target's own place, or else the one that has been free longest. NULL if all are taken, as
 * those are that still time a retry. */
static TemperIntention *
find_place (const TemperAgent *agent, int goal, TemperThingId target)
{
  const bool has_instances = temper_goal_has_instances (&agent->blueprint->goals[goal]);
  TemperIntention *spare = NULL;

  for (int i = agent->layout->first_intention[goal]; i < agent->layout->first_intention[goal + 1];
       i++) {
    TemperIntention *place = temper_agent_intention (agent, i);
    if (!has_instances || place->target == target)
      return place;
    if (place->root == TEMPER_NONE && place->adopted_tick < now (agent) &&
        place->retry_tick <= now (agent) && (!spare || place->adopted_tick < spare->adopted_tick))
      spare = place;
  }
  if (spare)
    *spare = (TemperIntention){ .root = TEMPER_NONE, .target = target, .adopted_tick = -1 };
  return spare;
}

static bool
is_open (const TemperAgent *agent, const TemperIntention *place)
{
  return place && place->root == TEMPER_NONE && place->adopted_tick < now (agent);
}

G_NO_INLINE static void
adopt (const TemperAgent *agent, int goal, TemperIntention *place, TemperThingId target,
       TemperCauses causes)
{
  place->root = temper_frame_new (agent, goal, target, 0);
  place->target = target;
  place->adopted_tick = now (agent);
  place->has_run = false;
  if (place->root != TEMPER_NONE)
    temper_goal_announce (agent, temper_agent_frame (agent, place->root), &causes);
  else
    temper_agent_warn (
        agent, agent->blueprint->goals[goal].part,
        _ ("Too many goals and branches are under way at once, so this goal is not adopted."), 0);
}

void
temper_intentions_adopt (const TemperAgent *agent, int goal, TemperThingId target,
                         TemperEventId cause)
{
  TemperIntention *place = find_place (agent, goal, target);

  if (is_open (agent, place))
    adopt (agent, goal, place, target, (TemperCauses){ { cause }, 1 });
}

G_NO_INLINE static void
end (const TemperAgent *agent, int intention, const TemperEnding *ending)
{
  TemperIntention *place = temper_agent_intention (agent, intention);
  TemperMind *mind = temper_agent_mind (agent);
  const gint64 wait =
      temper_ticks (agent->row[goal_of (agent, intention)->retry], agent->sim->model->step);
  const int root = place->root;
  const guint8 outcome = 1 << ending->outcome;

  place->root = TEMPER_NONE;
  place->retry_tick = (gint32)MIN (now (agent) + wait, G_MAXINT32);
  if (mind->running == intention)
    mind->running = TEMPER_NONE;
  mind->latest_ending = temper_goal_end (agent, root, ending, !(place->appraised & outcome));
  place->appraised |= outcome;
}

static inline void
consider (const TemperAgent *agent, int index, TemperThingId target)
{
  const TemperGoal *goal = &agent->blueprint->goals[index];
  const TemperContext context = temper_context (agent, target);

  if (!temper_holds (&context, goal->when))
    return;

  TemperIntention *place = find_place (agent, index, target);
  if (place)
    place->is_wanted = true;
  if (is_open (agent, place) && place->retry_tick <= now (agent))
    adopt (agent, index, place, target, temper_witness (&context, goal->when).causes);
}

static void
consider_targets (const TemperAgent *agent, int index)
{
  const TemperGoal *goal = &agent->blueprint->goals[index];
  const TemperContext context = temper_context (agent, TEMPER_NONE);
  int count = 0;

  if (goal->each_kind == TEMPER_NONE) {
    consider (agent, index,
              goal->target ? temper_evaluate (&context, goal->target).thing : TEMPER_NONE);
    return;
  }

  const TemperPercept *percepts = temper_agent_percepts (agent, &count);
  for (int i = 0; i < count; i++)
    if (temper_percept_is_of_kind (agent->sim, &percepts[i], goal->each_kind))
      consider (agent, index, percepts[i].thing);
}

static void
adopt_wanted (const TemperAgent *agent)
{
  for (int i = 0; i < agent->blueprint->n_goals; i++) {
    const TemperAdoption adoption = agent->blueprint->goals[i].adoption;
    if (adoption == TEMPER_ADOPTED_WHEN ||
        (adoption == TEMPER_ADOPTED_AT_START && now (agent) == 0))
      consider_targets (agent, i);
  }

  /* The wait for a retry, and being used to an outcome, last only while "when" stays true. */
  for (int i = 0; i < agent->layout->n_intentions; i++) {
    TemperIntention *place = temper_agent_intention (agent, i);
    if (!place->is_wanted) {
      place->retry_tick = 0;
      place->appraised = 0;
    }
    place->is_wanted = false;
  }
}

/* True if the world has ended any. */
static bool
review_held (const TemperAgent *agent)
{
  bool has_ended = false;
  TemperEnding ending;

  for (int i = 0; i < agent->layout->n_intentions; i++) {
    const int root = temper_agent_intention (agent, i)->root;
    if (root != TEMPER_NONE &&
        temper_goal_review (agent, temper_agent_frame (agent, root), &ending)) {
      end (agent, i, &ending);
      has_ended = true;
    }
  }
  return has_ended;
}

double
temper_intention_priority (const TemperAgent *agent, int intention)
{
  const TemperGoal *goal = goal_of (agent, intention);
  const TemperContext context =
      temper_context (agent, temper_agent_intention (agent, intention)->target);

  return temper_setting (&context, goal->priority) +
         (goal->is_boosted ? temper_concerns_boost (agent, goal->part->index) : 0);
}

typedef struct {
  int intention;
  double priority;
} Bid;

static double
rank_of (const TemperAgent *agent, int intention)
{
  const TemperContext context =
      temper_context (agent, temper_agent_intention (agent, intention)->target);

  return temper_setting (&context, goal_of (agent, intention)->rank);
}

/* Bids come in the order of declaration, so on a full tie the earlier stays. */
static bool
outbids (const TemperAgent *agent, Bid bid, Bid best)
{
  if (best.intention == TEMPER_NONE || !temper_equal (bid.priority, best.priority))
    return best.intention == TEMPER_NONE || bid.priority > best.priority;
  if (goal_of (agent, bid.intention)->layer != goal_of (agent, best.intention)->layer)
    return goal_of (agent, bid.intention)->layer > goal_of (agent, best.intention)->layer;

  const double rank = rank_of (agent, bid.intention);
  const double best_rank = rank_of (agent, best.intention);
  return temper_equal (rank, best_rank) ? bid.intention == temper_agent_mind (agent)->running
                                        : rank > best_rank;
}

static bool
stays_committed (const TemperAgent *agent, Bid running, Bid rival)
{
  const TemperContext context =
      temper_context (agent, temper_agent_intention (agent, running.intention)->target);
  const double commitment =
      temper_setting (&context, goal_of (agent, running.intention)->commitment);

  return commitment > 0 && !temper_above (rival.priority, running.priority + commitment);
}

static int
choose (const TemperAgent *agent)
{
  Bid best = { TEMPER_NONE, 0 };
  Bid running = best;

  for (int i = 0; i < agent->layout->n_intentions; i++) {
    if (temper_agent_intention (agent, i)->root == TEMPER_NONE ||
        (agent->blueprint->physiology && !temper_sleep_allows (agent, i)))
      continue;

    const Bid bid = { i, temper_intention_priority (agent, i) };
    if (i == temper_agent_mind (agent)->running)
      running = bid;
    if (outbids (agent, bid, best))
      best = bid;
  }
  if (running.intention != TEMPER_NONE && running.intention != best.intention &&
      stays_committed (agent, running, best))
    return running.intention;
  return best.intention;
}

static void
add_priority_causes (const TemperAgent *agent, int intention, TemperCauses *causes)
{
  const TemperContext context =
      temper_context (agent, temper_agent_intention (agent, intention)->target);
  const TemperSlot priority = goal_of (agent, intention)->priority;

  temper_causes_add (causes, temper_agent_root (agent, intention)->adoption);
  if (isnan (agent->row[priority]))
    temper_causes_add_witness (causes, &context, agent->blueprint->slots[priority].formula);
}

static TemperEvent
switch_event (const TemperAgent *agent, int intention, TemperEventKind kind, TemperEventId cause)
{
  TemperEvent event = temper_event (agent, kind, goal_of (agent, intention)->part,
                                    temper_agent_root (agent, intention)->target, cause);

  temper_event_set_value (&event, temper_intention_priority (agent, intention));
  return event;
}

static TemperEventId
suspend (const TemperAgent *agent, int intention, int rival)
{
  TemperEvent event = switch_event (agent, intention, TEMPER_EVENT_GOAL_SUSPENDED, 0);

  event.rival = goal_of (agent, rival)->part;
  event.rival_value = temper_intention_priority (agent, rival);
  add_priority_causes (agent, rival, &event.causes);
  add_priority_causes (agent, intention, &event.causes);
  temper_sim_emit (agent->sim, &event);
  if (goal_of (agent, intention)->restarts)
    temper_plans_reset (agent, temper_agent_root (agent, intention), event.id);
  return event.id;
}

G_NO_INLINE static void
switch_to (const TemperAgent *agent, int intention)
{
  TemperMind *mind = temper_agent_mind (agent);
  TemperIntention *place = temper_agent_intention (agent, intention);
  const TemperEventId opening = mind->running != TEMPER_NONE
                                    ? suspend (agent, mind->running, intention)
                                    : mind->latest_ending;

  mind->running = intention;
  if (place->has_run) {
    TemperEvent event = switch_event (agent, intention, TEMPER_EVENT_GOAL_RESUMED, opening);
    temper_causes_add (&event.causes, temper_agent_root (agent, intention)->adoption);
    temper_agent_root (agent, intention)->latest = temper_sim_emit (agent->sim, &event);
  }
  place->has_run = true;
}

/* False if the goal ended. */
static bool
pursue (const TemperAgent *agent, int intention, TemperRunMode mode)
{
  TemperFrame *root = temper_agent_root (agent, intention);
  TemperEnding ending;

  if (mode == TEMPER_RUN_ALL && temper_agent_has_collapsed (agent))
    temper_sleep_break (agent, root->adoption);
  /* One that has no plan to try fails without disturbing the one that runs. */
  if (intention != temper_agent_mind (agent)->running &&
      (root->plan != TEMPER_NONE || temper_plans_have_candidate (agent, root)))
    switch_to (agent, intention);
  if (!temper_plans_run (agent, root, mode, &ending))
    return true;
  end (agent, intention, &ending);
  return false;
}

/* This ends, because each round ends a goal and each is adopted at most once a tick. */
void
temper_intentions_decide (const TemperAgent *agent)
{
  TemperMind *mind = temper_agent_mind (agent);
  int chosen = TEMPER_NONE;

  mind->steps_taken = 0;
  /* A goal whose last step has just ended is achieved, whatever would outrank it now. */
  if (mind->running != TEMPER_NONE &&
      temper_agent_root (agent, mind->running)->status != TEMPER_FRAME_LASTING)
    pursue (agent, mind->running, TEMPER_RUN_ENDINGS);
  do {
    do
      adopt_wanted (agent);
    while (review_held (agent));
    chosen = choose (agent);
    if (agent->sim->choice_sink)
      agent->sim->choice_sink (agent->id, chosen, agent->sim->sink_data);
  } while (chosen != TEMPER_NONE && !pursue (agent, chosen, TEMPER_RUN_ALL));
}
