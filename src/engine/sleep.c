/* Falling asleep, staying asleep and getting up. */

#include "engine/body.h"
#include "engine/vitals.h"

bool
temper_frame_is_in_position (const TemperAgent *agent, const TemperFrame *frame)
{
  return frame->subject == TEMPER_NONE || temper_action_is_in_reach (agent, frame->subject);
}

static const TemperFrame *
find_below (const TemperAgent *agent, int first, TemperElement element)
{
  const TemperFrame *found = NULL;

  for (int i = first; i != TEMPER_NONE && !found; i = temper_agent_frame (agent, i)->sibling) {
    const TemperFrame *frame = temper_agent_frame (agent, i);
    if (frame->status != TEMPER_FRAME_LASTING)
      found = find_below (agent, frame->child, element);
    else if (agent->blueprint->steps[frame->step].element == element &&
             temper_frame_is_in_position (agent, frame))
      found = frame;
  }
  return found;
}

/* The running goal's frame that is in such a step, and where it should be. */
static const TemperFrame *
find_doing (const TemperAgent *agent, TemperElement element)
{
  return find_below (agent, temper_agent_running_root (agent), element);
}

void
temper_sleep_announce (const TemperAgent *agent, TemperEventId cause)
{
  const TemperPhysiology *body = agent->blueprint->physiology;
  TemperVitals *vitals = temper_agent_vitals (agent);
  const TemperEventKind kind = !vitals->levels.is_asleep ? TEMPER_EVENT_WOKE
                               : vitals->has_collapsed   ? TEMPER_EVENT_SLEEP_FORCED
                                                         : TEMPER_EVENT_FELL_ASLEEP;
  TemperEvent event = temper_event (agent, kind, body->part, TEMPER_NONE, cause);

  if (cause == 0)
    temper_causes_add (&event.causes,
                       temper_agent_feeling (agent, body->needs[TEMPER_URGE_SLEEPINESS])->stimulus);
  temper_event_set_value (&event, temper_mage_level (&vitals->levels, TEMPER_URGE_SLEEPINESS));
  vitals->sleep_change = temper_sim_emit (agent->sim, &event);
  vitals->reliefs[TEMPER_URGE_SLEEPINESS] = vitals->levels.is_asleep ? vitals->sleep_change : 0;
}

/* One who is unable to stay awake would only drop again after a few steps. */
static bool
would_wake_for (const TemperAgent *agent, const TemperGoal *goal)
{
  const TemperVitals *vitals = temper_agent_vitals (agent);
  const double waking_grade = temper_agent_physique (agent).constants->waking_grade;

  if (vitals->has_collapsed && vitals->grades[TEMPER_URGE_SLEEPINESS] == TEMPER_TOP_GRADE)
    return false;
  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++)
    if (urge != TEMPER_URGE_SLEEPINESS && goal->answers[urge] &&
        temper_at_least (vitals->grades[urge], waking_grade))
      return true;
  return false;
}

bool
temper_sleep_allows (const TemperAgent *agent, int intention)
{
  const TemperVitals *vitals = temper_agent_vitals (agent);

  if (!vitals->levels.is_asleep ||
      (!vitals->has_collapsed && (intention == temper_agent_mind (agent)->running ||
                                  !find_doing (agent, TEMPER_ELEMENT_SLEEP))))
    return true;

  const TemperFrame *root = temper_agent_root (agent, intention);
  return would_wake_for (agent, &agent->blueprint->goals[root->goal]) &&
         (root->plan != TEMPER_NONE || temper_plans_have_candidate (agent, root));
}

void
temper_sleep_break (const TemperAgent *agent, TemperEventId cause)
{
  TemperVitals *vitals = temper_agent_vitals (agent);

  vitals->levels.is_asleep = vitals->has_collapsed = false;
  temper_sleep_announce (agent, cause);
}

void
temper_sleep_settle (const TemperAgent *agent)
{
  const TemperMind *mind = temper_agent_mind (agent);
  const TemperFrame *sleeping = find_doing (agent, TEMPER_ELEMENT_SLEEP);
  TemperVitals *vitals = temper_agent_vitals (agent);

  if (sleeping && !vitals->levels.is_asleep) {
    vitals->levels.is_asleep = true;
    temper_sleep_announce (agent, sleeping->latest);
  } else if (!sleeping && vitals->levels.is_asleep && !vitals->has_collapsed) {
    temper_sleep_break (agent, mind->running == TEMPER_NONE
                                   ? mind->latest_ending
                                   : temper_agent_root (agent, mind->running)->latest);
  }
}

static bool
is_doing (TemperSim *sim, TemperThingId agent, TemperElement element, TemperThingId *subject)
{
  const TemperAgent view = temper_agent (sim, agent);
  const TemperFrame *frame = view.blueprint->is_agent ? find_doing (&view, element) : NULL;

  *subject = frame ? frame->subject : TEMPER_NONE;
  return frame != NULL;
}

bool
temper_sim_is_asleep (TemperSim *self, TemperThingId agent, TemperThingId *bed)
{
  const TemperVitals *vitals = temper_sim_vitals (self, agent);

  return is_doing (self, agent, TEMPER_ELEMENT_SLEEP, bed) || (vitals && vitals->levels.is_asleep);
}

bool
temper_sim_is_voiding (TemperSim *self, TemperThingId agent, TemperThingId *toilet)
{
  return is_doing (self, agent, TEMPER_ELEMENT_VOID, toilet);
}
