/* A body's grades, sleep and accidents, in its own units. */

#include "engine/body.h"
#include "insight/body-sentence.h"
#include "insight/why/teller.h"

const char *
temper_say_body_amount (TemperTeller *self, TemperReading reading, const char *digits)
{
  switch (reading) {
  case TEMPER_READING_WATER:
  case TEMPER_READING_BLADDER:
  case TEMPER_READING_UNABSORBED:
  case TEMPER_READING_NORMAL_WATER:
    return temper_say (self, _ ("%s ml"), digits);
  case TEMPER_READING_ENERGY:
  case TEMPER_READING_RESTING_NEED:
    return temper_say (self, _ ("%s kcal"), digits);
  default:
    return digits;
  }
}

static const char *
say_sleep_drift (TemperTeller *self, const TemperAgent *agent)
{
  const TemperLevels *levels = &temper_agent_vitals (agent)->levels;
  const char *drift = temper_say (
      self,
      _ ("With time %s’s sleep pressure builds up when awake, and sinks in sleep. It is now %s."),
      temper_say_thing (self, agent->id), temper_say_level (self, levels->sleep_pressure));

  if (!agent->blueprint->physiology->is_circadian)
    return drift;
  return temper_say_both (
      self, drift,
      temper_say (self,
                  levels->rhythm > 0 ? _ ("At this time of day the inner clock takes %s off that.")
                                     : _ ("At this time of day the inner clock adds %s to that."),
                  temper_say_level (self, fabs (levels->rhythm))));
}

const char *
temper_say_body_drift (TemperTeller *self, const TemperAgent *agent, TemperReading reading)
{
  const TemperPhysique physique = temper_agent_physique (agent);
  const char *name = temper_say_thing (self, agent->id);

  switch (reading) {
  case TEMPER_READING_WATER:
    return temper_say (
        self,
        _ ("With time %s loses water, %s ml a day and more by sweat. The normal amount is %s ml."),
        name, temper_say_number (self, physique.constants->daily_loss),
        temper_say_level (self, temper_mage_normal_water (&physique)));
  case TEMPER_READING_ENERGY:
    return temper_say (
        self, _ ("With time %s uses up energy, %s kcal a day in sleep and more when awake."), name,
        temper_say_level (self, temper_mage_resting_need (&physique)));
  case TEMPER_READING_BLADDER:
    return temper_say (
        self,
        _ ("With time %s’s bladder fills, by %s ml an hour and faster after drinking too much."),
        name, temper_say_number (self, physique.constants->base_urine));
  case TEMPER_READING_SLEEP_PRESSURE:
  case TEMPER_READING_SLEEP_DRIVE:
  case TEMPER_READING_RHYTHM:
    return say_sleep_drift (self, agent);
  default:
    return NULL;
  }
}

static TemperEventId
end_with_time (TemperTeller *self, const TemperAgent *agent, TemperUrge urge)
{
  const TemperPlace place = agent->blueprint->physiology->part->place;

  if (temper_sim_tick (self->sim) == 0)
    temper_link_add (self, TEMPER_LINK_START, agent->id, place,
                     temper_say (self, _ ("That is how %s’s body is at the start."),
                                 temper_say_thing (self, agent->id)));
  else
    temper_link_add (self, TEMPER_LINK_TIME, agent->id, place,
                     temper_say_body_drift (self, agent, temper_urge_reading (urge)));
  return 0;
}

static const char *
say_against_bound (TemperTeller *self, const TemperAgent *agent, TemperUrge urge, int grade)
{
  const TemperPhysique physique = temper_agent_physique (agent);
  const TemperReading reading = temper_urge_reading (urge);
  const double level = temper_mage_level (&temper_agent_vitals (agent)->levels, urge);
  const double bound = temper_mage_bound (&physique, urge, grade);

  /* Translators: as in: Ann’s body water is 41000 ml, and grade 3 begins at 41200 ml */
  return temper_say (self, _ ("%s is %s, and grade %d begins at %s"),
                     temper_say_reading (self, temper_say_thing (self, agent->id), reading),
                     temper_say_body_amount (self, reading, temper_say_level (self, level)), grade,
                     temper_say_body_amount (self, reading, temper_say_level (self, bound)));
}

static TemperEventId
tell_grade (TemperTeller *self, const TemperAgent *agent, const TemperEvent *event)
{
  const TemperPhysiology *body = agent->blueprint->physiology;
  const TemperUrge urge = agent->blueprint->gauges[event->part->index].urge;
  const int grade = (int)event->value;
  const bool rises = grade > event->rival_value;
  const char *change = temper_say (
      self, rises ? _ ("%s’s “%s” rises to grade %d: %s.") : _ ("%s’s “%s” falls to grade %d: %s."),
      temper_say_thing (self, agent->id), event->part->label, grade,
      temper_physiology_feeling (body, urge, grade));
  const char *reason = temper_say (
      self,
      /* Translators: every "because %s" takes a list of main clauses, such as "Max sees Fido and
       * Max is awake". If your "because" changes the word order, use another word or a colon. */
      _ ("That is because %s."), say_against_bound (self, agent, urge, rises ? grade : grade + 1));

  temper_link_add (self, TEMPER_LINK_BODY, agent->id, body->part->place,
                   temper_say_both (self, change, reason));
  return event->causes.count > 0 ? event->causes.ids[0] : end_with_time (self, agent, urge);
}

bool
temper_tell_missing_grade (TemperTeller *self, const TemperContext *context, const TemperExpr *test)
{
  const TemperAgent *agent = context->agent;
  const TemperExpr *read = test->left;

  if ((test->op != TEMPER_OP_AT_LEAST && test->op != TEMPER_OP_ABOVE) ||
      read->op != TEMPER_OP_READ || read->owner || read->ref.reading != TEMPER_READING_GRADE ||
      agent->blueprint->gauges[read->ref.index].urge == TEMPER_NONE ||
      temper_is_true (context, test))
    return false;

  const double limit = temper_evaluate (context, test->right).number;
  const double grade = test->op == TEMPER_OP_ABOVE ? floor (limit) + 1 : ceil (limit);
  if (grade > TEMPER_TOP_GRADE)
    return false;

  const TemperUrge urge = agent->blueprint->gauges[read->ref.index].urge;
  temper_link_add (self, TEMPER_LINK_TURN, agent->id, agent->blueprint->physiology->part->place,
                   temper_say (self,
                               /* Translators: the last is a main clause. */
                               _ ("The condition would have held at grade %d, but %s."), (int)grade,
                               say_against_bound (self, agent, urge, (int)grade)));
  return true;
}

/* NULL if it is not the body's own doing. */
static const char *
say_limit (TemperTeller *self, const TemperAgent *agent, const TemperEvent *event)
{
  const TemperConstants *constants = temper_agent_physique (agent).constants;

  if (event->kind == TEMPER_EVENT_ACCIDENT)
    return temper_say (self, _ ("It holds no more than %s ml."),
                       temper_say_number (self, constants->bladder_limit));
  if (event->kind == TEMPER_EVENT_SLEEP_FORCED)
    return temper_say (self, _ ("The sleep drive has reached its limit of %s."),
                       temper_say_number (self, constants->sleep_limit));
  /* The drive may have begun to rise again within the tick. */
  if (event->kind == TEMPER_EVENT_WOKE && !temper_agent_has_collapsed (agent) &&
      event->value < constants->wake_limit + 1e-3)
    return temper_say (self, _ ("The sleep drive has sunk to %s, where sleep ends."),
                       temper_say_number (self, constants->wake_limit));
  return NULL;
}

TemperEventId
temper_tell_body (TemperTeller *self, const TemperEvent *event)
{
  const TemperAgent agent = temper_agent (self->sim, event->agent);

  if (event->kind == TEMPER_EVENT_GRADE)
    return tell_grade (self, &agent, event);

  const TemperUrge urge =
      event->kind == TEMPER_EVENT_ACCIDENT ? TEMPER_URGE_URINATION : TEMPER_URGE_SLEEPINESS;
  const TemperEventId last_grade =
      temper_agent_feeling (&agent, agent.blueprint->physiology->needs[urge])->stimulus;
  const TemperEventId cause = event->causes.ids[0];
  const char *limit = say_limit (self, &agent, event);
  const char *sentence =
      temper_say_taking (self, temper_sentence_for_body_or_contest (self->model, event));

  temper_link_add (self, TEMPER_LINK_BODY, agent.id, event->part->place,
                   temper_say_both (self, sentence, limit));
  return cause != 0 && cause != last_grade ? cause : end_with_time (self, &agent, urge);
}

bool
temper_sleeps_through (const TemperAgent *agent, int intention)
{
  return agent->blueprint->physiology && !temper_sleep_allows (agent, intention);
}

const char *
temper_say_sleeping_through (TemperTeller *self, const TemperAgent *agent, int intention)
{
  const TemperGoal *goal = &agent->blueprint->goals[agent->layout->goal_of[intention]];
  const TemperVitals *vitals = temper_agent_vitals (agent);
  const double needed = temper_agent_physique (agent).constants->waking_grade;
  const char *name = temper_say_thing (self, agent->id);

  if (vitals->has_collapsed && vitals->grades[TEMPER_URGE_SLEEPINESS] == TEMPER_TOP_GRADE)
    return temper_say (self, _ ("%s is too tired to wake for “%s”, or for anything."), name,
                       goal->part->label);
  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++) {
    const TemperPart *need =
        agent->blueprint->gauges[agent->blueprint->physiology->needs[urge]].part;
    if (urge == TEMPER_URGE_SLEEPINESS || !goal->answers[urge])
      continue;
    if (temper_at_least (vitals->grades[urge], needed))
      return temper_say (self, _ ("%s sleeps on, since no plan for “%s” applies."), name,
                         goal->part->label);
    return temper_say (
        self,
        _ ("%s is asleep, and does not wake for “%s”: “%s” is at grade %d, and it takes grade %s."),
        name, goal->part->label, need->label, vitals->grades[urge],
        temper_say_number (self, needed));
  }
  return temper_say (
      self, _ ("%s is asleep, and does not wake for “%s”: only the body’s needs wake a sleeper."),
      name, goal->part->label);
}
