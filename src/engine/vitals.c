/* A body through time, and the needs that follow its levels. */

#include "engine/body.h"

static double
time_of_day (const TemperAgent *agent, gint64 tick)
{
  return temper_remainder (agent->sim->model->clock + (double)tick * agent->sim->model->step,
                           86400);
}

static void
forget_steps (TemperVitals *vitals)
{
  vitals->exertion = vitals->sleeping_frame = vitals->voiding_frame = TEMPER_NONE;
}

static double
given_or (double given, double otherwise)
{
  return isnan (given) ? otherwise : given;
}

void
temper_vitals_start (const TemperAgent *agent)
{
  const TemperPhysiology *body = agent->blueprint->physiology;
  const TemperPhysique physique = temper_agent_physique (agent);
  TemperVitals *vitals = temper_agent_vitals (agent);
  const double *row = agent->row;

  vitals->levels = (TemperLevels){
    .water = given_or (row[body->water], temper_mage_normal_water (&physique)),
    .energy = given_or (row[body->energy], temper_mage_resting_need (&physique)),
    .bladder = row[body->bladder],
    .sleep_pressure = row[body->sleep_pressure],
    .rhythm = temper_mage_rhythm (&physique, time_of_day (agent, 0)),
  };
  vitals->activity = vitals->usual_activity = body->activity;
  vitals->accident_tick = TEMPER_NONE;
  forget_steps (vitals);
  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++) {
    TemperFeeling *need = temper_agent_feeling (agent, body->needs[urge]);
    if (need->level > 0)
      temper_mage_set_urgency (&physique, &vitals->levels, urge, need->level * TEMPER_TOP_GRADE);
    need->level = 0;
  }
}

G_NO_INLINE static void
regrade (const TemperAgent *agent, TemperUrge urge, int grade, TemperEventId cause)
{
  const int need = agent->blueprint->physiology->needs[urge];
  TemperVitals *vitals = temper_agent_vitals (agent);
  TemperEvent event = temper_event (agent, TEMPER_EVENT_GRADE, agent->blueprint->gauges[need].part,
                                    TEMPER_NONE, cause);

  temper_event_set_value (&event, grade);
  event.rival_value = vitals->grades[urge];
  vitals->grades[urge] = (guint8)grade;
  if (agent->blueprint->gauges[need].is_enabled)
    temper_gauge_follow (agent, need, (double)grade / TEMPER_TOP_GRADE,
                         temper_sim_emit (agent->sim, &event));
}

/* A grade rises with time, unless something from outside is the cause; it falls by a step. */
static void
renew_grades (const TemperAgent *agent, const TemperPhysique *physique, TemperEventId cause)
{
  const TemperVitals *vitals = temper_agent_vitals (agent);
  int grades[TEMPER_N_URGES];

  temper_mage_grades (physique, &vitals->levels, grades);
  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++) {
    const int grade = grades[urge];
    if (grade != vitals->grades[urge])
      regrade (agent, urge, grade,
               cause != 0 || grade > vitals->grades[urge] ? cause : vitals->reliefs[urge]);
  }
}

static void
announce_accident (const TemperAgent *agent, TemperEventId cause)
{
  const TemperPhysiology *body = agent->blueprint->physiology;
  TemperVitals *vitals = temper_agent_vitals (agent);
  TemperEvent event = temper_event (agent, TEMPER_EVENT_ACCIDENT, body->part, TEMPER_NONE, cause);

  temper_causes_add (&event.causes,
                     temper_agent_feeling (agent, body->needs[TEMPER_URGE_URINATION])->stimulus);
  temper_event_set_value (&event, temper_agent_physique (agent).constants->bladder_limit);
  vitals->accident = vitals->reliefs[TEMPER_URGE_URINATION] = temper_sim_emit (agent->sim, &event);
  vitals->accident_tick = (gint32)agent->sim->header->tick;
  vitals->accident_place = temper_agent_body (agent)->place;
}

static void
advance (const TemperAgent *agent, TemperEffort effort, double seconds, TemperEventId cause)
{
  const TemperPhysique physique = temper_agent_physique (agent);
  TemperVitals *vitals = temper_agent_vitals (agent);
  const bool was_asleep = vitals->levels.is_asleep;
  const int accidents = vitals->levels.accidents;

  temper_mage_pass_time (&physique, &vitals->levels, effort,
                         time_of_day (agent, agent->sim->header->tick) - seconds, seconds);
  if (vitals->levels.accidents > accidents)
    announce_accident (agent, cause);
  renew_grades (agent, &physique, cause);
  if (vitals->levels.is_asleep != was_asleep) {
    vitals->has_collapsed = vitals->levels.is_asleep;
    temper_sleep_announce (agent, cause);
  }
}

void
temper_vitals_retest (const TemperAgent *agent, TemperEventId cause)
{
  advance (agent, (TemperEffort){ 0 }, 0, cause);
}

void
temper_vitals_note_step (const TemperAgent *agent, const TemperStep *step, int frame)
{
  TemperVitals *vitals = temper_agent_vitals (agent);

  vitals->exertion = MAX (vitals->exertion, step->activity);
  if (step->element == TEMPER_ELEMENT_SLEEP) {
    vitals->sleeping_frame = frame;
  } else if (step->element == TEMPER_ELEMENT_VOID) {
    vitals->voiding_frame = frame;
    vitals->levels.is_voiding = true;
    vitals->reliefs[TEMPER_URGE_URINATION] = temper_agent_frame (agent, frame)->latest;
  }
}

/* With a long tick, a short walk is only a share of it. */
static TemperEffort
effort_of (const TemperAgent *agent, const TemperRequest *requests, int n_requests)
{
  const TemperPhysique physique = temper_agent_physique (agent);
  const TemperVitals *vitals = temper_agent_vitals (agent);
  const TemperActivity usual = vitals->usual_activity;

  if (vitals->exertion != TEMPER_NONE)
    return (TemperEffort){ (TemperActivity)vitals->exertion, usual, 1 };
  for (int i = 0; i < n_requests; i++)
    if (requests[i].action == TEMPER_ACTION_RISE)
      return (TemperEffort){ TEMPER_ACTIVITY_HIGH, usual, 1 };
  for (int i = 0; i < n_requests; i++) {
    const double pace = temper_vec_length (temper_agent_body (agent)->velocity);
    if (temper_request_needs_legs (&requests[i]) && requests[i].speed > 0 && pace > 0)
      return (TemperEffort){ MAX (temper_mage_activity_at (&physique, requests[i].speed), usual),
                             usual, fmin (pace / requests[i].speed, 1) };
  }
  return (TemperEffort){ usual, usual, 1 };
}

static void
end_step (const TemperAgent *agent, int frame)
{
  if (frame != TEMPER_NONE)
    temper_agent_frame (agent, frame)->status = TEMPER_FRAME_STEP_DONE;
}

void
temper_vitals_pass_time (const TemperAgent *agent, const TemperRequest *requests, int n_requests)
{
  const TemperEffort effort = effort_of (agent, requests, n_requests);
  TemperVitals *vitals = temper_agent_vitals (agent);

  advance (agent, effort, agent->sim->model->step, 0);
  vitals->activity = effort.activity;
  if (!vitals->levels.is_asleep)
    end_step (agent, vitals->sleeping_frame);
  if (!vitals->levels.is_voiding)
    end_step (agent, vitals->voiding_frame);
  /* What the agent began it can stop, but not what the body began. */
  if (vitals->voiding_frame != TEMPER_NONE)
    vitals->levels.is_voiding = false;
  forget_steps (vitals);
}

bool
temper_vitals_is_food (const TemperAgent *agent, TemperThingId thing)
{
  return agent->blueprint->physiology && thing != TEMPER_NONE &&
         agent->sim->model->things[thing].blueprint->food_water != TEMPER_NONE;
}

double
temper_vitals_mouthful (const TemperAgent *agent)
{
  return temper_agent_physique (agent).constants->eating_rate * agent->sim->model->step / 60;
}

void
temper_vitals_ingest (const TemperAgent *agent, TemperThingId food, double grams,
                      TemperEventId cause)
{
  const TemperPhysique physique = temper_agent_physique (agent);
  const TemperAgent source = temper_agent (agent->sim, food);
  TemperVitals *vitals = temper_agent_vitals (agent);

  temper_mage_ingest (&physique, &vitals->levels, grams, source.row[source.blueprint->food_water],
                      source.row[source.blueprint->food_energy]);
  vitals->reliefs[TEMPER_URGE_THIRST] = vitals->reliefs[TEMPER_URGE_HUNGER] = cause;
}

void
temper_vitals_shift (const TemperAgent *agent, TemperUrge urge, double amount, bool is_stir,
                     TemperEventId cause)
{
  const TemperPhysique physique = temper_agent_physique (agent);
  TemperLevels *levels = &temper_agent_vitals (agent)->levels;
  const double before = is_stir ? temper_mage_urgency (&physique, levels, urge) : 0;

  temper_mage_set_urgency (&physique, levels, urge,
                           temper_clamp (before + amount * TEMPER_TOP_GRADE, fmin (before, 0),
                                         fmax (before, TEMPER_TOP_GRADE)));
  temper_vitals_retest (agent, cause);
}
