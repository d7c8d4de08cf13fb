/* Lasting steps: what they ask of the world, and what they make of its answers. */

#include "base/random.h"
#include "engine/body.h"
#include "engine/improvise/improvise.h"
#include "engine/knowledge.h"

#define GRAVITY 9.81
#define TOUCHING 0.05    /* metres between two bodies */
#define WANDER_SPELL 1.5 /* seconds for which a wanderer keeps turning one way */
#define WANDER_TURN 50.0 /* degrees a second, at most */
#define HOMEWARD_TURN 120.0

#define USING_STEPS                                                                                \
  (TEMPER_IN (CONSUME) | TEMPER_IN (PUSH) | TEMPER_IN (TAKE) | TEMPER_BODILY_STEPS)
/* These fail when their time is up; the others succeed. */
#define ERRANDS (TEMPER_IN (MOVE) | TEMPER_HANDLING_STEPS)

static const TemperStep *
step_of (const TemperAgent *agent, const TemperFrame *frame)
{
  return &agent->blueprint->steps[frame->step];
}

double
temper_action_reach (const TemperAgent *agent, TemperThingId thing)
{
  const TemperModel *model = agent->sim->model;

  /* Well inside, with room for several to arrive. */
  if (temper_model_is_place (model, thing))
    return MIN (model->things[thing].blueprint->width, model->things[thing].blueprint->height) / 3;

  const double own = agent->blueprint->radius;
  const double other = thing != TEMPER_NONE ? model->things[thing].blueprint->radius : 0;

  return MAX (agent->row[agent->blueprint->reach],
              own > 0 && other > 0 ? own + other + TOUCHING : 0);
}

bool
temper_action_is_in_reach (const TemperAgent *agent, TemperThingId thing)
{
  const TemperPercept *percept = temper_agent_percept_of (agent, thing);
  TemperVec place;

  if (!temper_agent_locate (agent, thing, &place) ||
      (percept && (percept->flags & TEMPER_WALLED_OFF)))
    return false;
  return temper_at_least (temper_action_reach (agent, thing),
                          temper_agent_distance_to (agent, place));
}

static bool
is_seen_to_be_taken (const TemperAgent *agent, TemperThingId thing)
{
  const TemperPercept *percept = temper_agent_percept_of (agent, thing);

  return percept && (percept->flags & TEMPER_TAKEN);
}

/* A step follows what its subject stands for from tick to tick, as a chase follows the nearest
 * mouse; only one that uses a thing stays with the one that it began on. */
static inline bool
locate_subject (const TemperContext *context, TemperFrame *frame, const TemperStep *step,
                TemperVec *place)
{
  const TemperExpr *subject = step->route ? step->route[frame->waypoint] : step->subject;
  const bool uses_it = temper_element_in (step->element, USING_STEPS);

  if (subject && (!uses_it || frame->subject == TEMPER_NONE)) {
    const TemperThingId thing = temper_evaluate (context, subject).thing;
    frame->subject = thing != TEMPER_NONE ? thing : frame->subject;
  }
  if (step->x != TEMPER_NONE && !subject)
    *place = (TemperVec){ temper_setting (context, step->x), temper_setting (context, step->y) };
  if (uses_it && is_seen_to_be_taken (context->agent, frame->subject))
    return false;
  return !subject || temper_agent_locate (context->agent, frame->subject, place);
}

static void
start_timer (const TemperContext *context, TemperFrame *frame, const TemperStep *step)
{
  const double seconds = context->sim->model->step;
  const double duration = temper_setting (context, step->duration);

  frame->remaining =
      isnan (duration) ? -1 : (gint32)MIN (temper_ticks (duration, seconds), G_MAXINT32);
  frame->airborne = 0;
  if (step->element == TEMPER_ELEMENT_CONSUME)
    frame->amount = temper_setting (context, step->amount) *
                    (frame->remaining > 0 ? 1.0 / frame->remaining : seconds);
}

/* Of a thing that is only remembered or heard, it takes the world to say. */
static bool
may_be_walled_off (const TemperAgent *agent, TemperThingId thing)
{
  const TemperPercept *percept = temper_agent_percept_of (agent, thing);

  return agent->sim->model->ground.n_walls > 0 && thing != agent->id &&
         !(percept && (percept->flags & (TEMPER_SEEN | TEMPER_SMELLED)));
}

static bool
has_arrived (const TemperAgent *agent, const TemperFrame *frame, TemperVec place)
{
  if (frame->subject != TEMPER_NONE)
    return temper_action_is_in_reach (agent, frame->subject) &&
           !may_be_walled_off (agent, frame->subject);
  return temper_equal (temper_agent_distance_to (agent, place), 0);
}

TemperFrameStatus
temper_action_begin (const TemperAgent *agent, TemperFrame *frame, const TemperStep *step)
{
  const TemperContext context = temper_context_of_frame (agent, frame);
  const bool is_move = step->element == TEMPER_ELEMENT_MOVE;
  TemperVec place = { 0, 0 };

  frame->subject = TEMPER_NONE;
  frame->waypoint = 0;
  if (step->condition && temper_is_true (&context, step->condition))
    return TEMPER_FRAME_STEP_DONE;
  if (step->element == TEMPER_ELEMENT_IMPROVISE && !agent->blueprint->repertoire)
    return TEMPER_FRAME_STEP_FAILED;
  if (!locate_subject (&context, frame, step, &place))
    return temper_handling_fail (agent, frame, false);
  if (is_move && has_arrived (agent, frame, place))
    return TEMPER_FRAME_STEP_DONE;
  start_timer (&context, frame, step);
  if (frame->remaining == 0 && step->element != TEMPER_ELEMENT_CONSUME)
    return temper_element_in (step->element, ERRANDS) ? TEMPER_FRAME_STEP_FAILED
                                                      : TEMPER_FRAME_STEP_DONE;
  if (frame->remaining == 0) {
    frame->remaining = 1;
    frame->amount = temper_setting (&context, step->amount);
  }

  TemperEvent event = temper_event (agent, TEMPER_EVENT_STEP_STARTED, step->part, frame->subject,
                                    frame->plan_start);
  frame->latest = temper_sim_emit (agent->sim, &event);
  if (step->element == TEMPER_ELEMENT_IMPROVISE)
    temper_improviser_attend (agent, frame, true);
  return TEMPER_FRAME_LASTING;
}

static void
count_down (TemperFrame *frame, const TemperStep *step)
{
  if (frame->remaining <= 0 || --frame->remaining > 0 || frame->status != TEMPER_FRAME_LASTING)
    return;
  frame->status =
      temper_element_in (step->element, ERRANDS) ? TEMPER_FRAME_OVERDUE : TEMPER_FRAME_STEP_DONE;
}

static TemperVec
wander_direction (const TemperContext *context, const TemperStep *step, TemperVec home)
{
  const TemperAgent *agent = context->agent;
  const TemperModel *model = agent->sim->model;
  const TemperBody *body = temper_agent_body (agent);
  const guint64 spell = (guint64)(temper_sim_time (agent->sim) / WANDER_SPELL);
  const double luck = temper_random (agent->sim->header->seed, model->things[agent->id].name_hash,
                                     TEMPER_DRAW_WANDER, spell, 0);
  double turn = (2 * luck - 1) * WANDER_TURN * model->step;

  if (step->subject &&
      temper_agent_distance_to (agent, home) > temper_setting (context, step->distance)) {
    const TemperVec offset = temper_ground_offset (&model->ground, body->place, home);
    const double bearing = temper_heading ((TemperVec){ temper_vec_dot (body->facing, offset),
                                                        temper_vec_cross (body->facing, offset) });
    turn = temper_clamp (bearing > 180 ? bearing - 360 : bearing, -HOMEWARD_TURN * model->step,
                         HOMEWARD_TURN * model->step);
  }
  return temper_vec_unit (temper_vec_turn (body->facing, temper_direction (turn)), body->facing);
}

/* A whole flight takes an even number of ticks, so that one of them falls on its top. */
static double
next_altitude (const TemperContext *context, TemperFrame *frame)
{
  if (frame->airborne == 0)
    frame->amount = temper_setting (context, context->agent->blueprint->jump);

  const gint64 flight =
      2 * MAX (temper_ticks (sqrt (2 * frame->amount / GRAVITY), context->sim->model->step), 1);
  const double share = ++frame->airborne / (double)flight;
  if (frame->airborne >= flight)
    frame->airborne = 0;
  return 4 * frame->amount * share * (1 - share);
}

static void
fill_request (const TemperContext *context, TemperFrame *frame, const TemperStep *step,
              TemperRequest *request)
{
  const TemperAgent *agent = context->agent;
  const double *row = agent->row;

  switch (step->element) {
  case TEMPER_ELEMENT_MOVE:
    request->within = step->subject ? temper_action_reach (agent, frame->subject) : 0;
    break;
  case TEMPER_ELEMENT_PATROL:
  case TEMPER_ELEMENT_SLEEP:
  case TEMPER_ELEMENT_VOID:
    request->within = temper_action_reach (agent, frame->subject);
    break;
  case TEMPER_ELEMENT_PUSH:
  case TEMPER_ELEMENT_TAKE:
  case TEMPER_ELEMENT_DROP:
    request->within = temper_action_reach (agent, frame->subject);
    temper_handling_fill_request (context, step, request);
    break;
  case TEMPER_ELEMENT_FOLLOW:
    request->within =
        MAX (temper_setting (context, step->distance), temper_action_reach (agent, frame->subject));
    break;
  case TEMPER_ELEMENT_FLEE:
    request->action = TEMPER_ACTION_FLEE;
    break;
  case TEMPER_ELEMENT_FACE:
    request->action = TEMPER_ACTION_FACE;
    break;
  case TEMPER_ELEMENT_JUMP:
    request->action = TEMPER_ACTION_RISE;
    request->amount = next_altitude (context, frame);
    break;
  case TEMPER_ELEMENT_WANDER:
    request->action = TEMPER_ACTION_STEER;
    request->place = wander_direction (context, step, request->place);
    break;
  case TEMPER_ELEMENT_FLOCK:
    request->action = TEMPER_ACTION_FLOCK;
    request->rules = (TemperFlockRules){ row[step->cohere], row[step->separate], row[step->match],
                                         row[step->spacing] };
    break;
  default:
    request->action = temper_action_is_in_reach (agent, frame->subject) ? TEMPER_ACTION_CONSUME
                                                                        : TEMPER_ACTION_GO;
    request->within = temper_action_reach (agent, frame->subject);
    request->amount = temper_vitals_is_food (agent, frame->subject) ? temper_vitals_mouthful (agent)
                                                                    : frame->amount;
  }
  if (temper_request_needs_legs (request) || temper_request_needs_reach (request))
    request->speed = temper_setting (context, agent->blueprint->speed) *
                     (step->pace != TEMPER_NONE ? temper_setting (context, step->pace) : 1);
}

static bool
is_steered (const TemperAgent *agent)
{
  return temper_agent_mind (agent)->steering.last_tick >= agent->sim->header->tick;
}

/* The place for the next request. It counts once it is submitted. */
static TemperRequest *
draft_request (const TemperAgent *agent)
{
  TemperRequests *requests = &agent->sim->requests;

  if (requests->count == requests->room) {
    requests->room = MAX (2 * requests->room, agent->sim->model->n_agents);
    requests->items = g_renew (TemperRequest, requests->items, requests->room);
  }
  return &requests->items[requests->count];
}

static void
submit_request (const TemperAgent *agent)
{
  agent->sim->requests.count++;
}

/* It comes before the plans' requests, and so has the legs. */
static void
request_steering (const TemperAgent *agent)
{
  const TemperSteering *steering = &temper_agent_mind (agent)->steering;
  const TemperContext context = temper_context (agent, TEMPER_NONE);

  *draft_request (agent) =
      (TemperRequest){ .agent = agent->id,
                       .thing = TEMPER_NONE,
                       .action = TEMPER_ACTION_HEAD,
                       .frame = TEMPER_NONE,
                       .cause = steering->cause,
                       .speed = temper_setting (&context, agent->blueprint->speed),
                       .place = temper_direction (steering->heading) };
  submit_request (agent);
}

static bool
is_open_ended (const TemperFrame *frame, const TemperStep *step)
{
  return frame->remaining < 0 && !step->condition;
}

/* Nothing is asked of the world. Without a body, there is no bladder to wait for. */
static void
stay (const TemperAgent *agent, int index, TemperFrame *frame, const TemperStep *step)
{
  if (agent->blueprint->physiology)
    temper_vitals_note_step (agent, step, index);
  else if (step->element == TEMPER_ELEMENT_VOID && is_open_ended (frame, step))
    frame->status = TEMPER_FRAME_STEP_DONE;
  count_down (frame, step);
}

static void
request_improvising (const TemperContext *context, TemperFrame *frame, const TemperStep *step,
                     TemperRequest *request)
{
  const TemperAgent *agent = context->agent;

  request->speed =
      temper_setting (context, agent->blueprint->speed) * temper_setting (context, step->pace);
  if (!temper_improviser_request (agent, request)) {
    stay (agent, request->frame, frame, step);
    return;
  }
  if (request->action == TEMPER_ACTION_STEER)
    request->place = wander_direction (context, step, request->place);
  submit_request (agent);
}

static void
request_for (const TemperAgent *agent, int index, TemperFrame *frame)
{
  const TemperStep *step = step_of (agent, frame);

  if (step->element == TEMPER_ELEMENT_WAIT ||
      (step->element == TEMPER_ELEMENT_FACE && is_steered (agent))) {
    stay (agent, index, frame, step);
    return;
  }

  const TemperContext context = temper_context_of_frame (agent, frame);
  TemperRequest *request = draft_request (agent);
  request->agent = agent->id;
  request->thing = TEMPER_NONE;
  request->action = TEMPER_ACTION_GO;
  request->answer = TEMPER_RUNNING;
  request->frame = index;
  request->cause = frame->latest;
  request->speed = request->within = request->amount = 0;
  request->place = (TemperVec){ 0, 0 };
  request->aim = (TemperVec){ 0, 0 };
  if (step->element == TEMPER_ELEMENT_IMPROVISE) {
    request_improvising (&context, frame, step, request);
  } else if (!locate_subject (&context, frame, step, &request->place)) {
    frame->status = temper_handling_fail (agent, frame, false);
  } else if (temper_element_in (step->element, TEMPER_BODILY_STEPS) &&
             temper_frame_is_in_position (agent, frame)) {
    stay (agent, index, frame, step);
  } else {
    request->thing = frame->subject;
    fill_request (&context, frame, step, request);
    submit_request (agent);
  }
}

static void
request_below (const TemperAgent *agent, int first)
{
  for (int i = first; i != TEMPER_NONE; i = temper_agent_frame (agent, i)->sibling) {
    TemperFrame *frame = temper_agent_frame (agent, i);
    if (frame->status == TEMPER_FRAME_LASTING)
      request_for (agent, i, frame);
    else
      request_below (agent, frame->child);
  }
}

void
temper_actions_request (const TemperAgent *agent)
{
  const int running = temper_agent_mind (agent)->running;

  if (is_steered (agent))
    request_steering (agent);
  if (running != TEMPER_NONE && !temper_agent_has_collapsed (agent))
    request_below (agent, temper_agent_intention (agent, running)->root);
}

/* Food feeds a body by its nutrients, and meets only other needs by the step's amount. */
static void
swallow (const TemperAgent *agent, const TemperFrame *frame, const TemperStep *step,
         const TemperRequest *request)
{
  const bool is_food = temper_vitals_is_food (agent, request->thing);

  if (is_food)
    temper_vitals_ingest (agent, request->thing, request->amount, request->cause);
  if (step->index != TEMPER_NONE &&
      !(is_food && agent->blueprint->gauges[step->index].urge != TEMPER_NONE))
    temper_gauge_stimulate (agent, step->index, is_food ? -frame->amount : -request->amount,
                            TEMPER_NONE, request->cause);
}

/* The world says "done" when this mouthful was the last of the thing. */
static bool
digest (const TemperAgent *agent, TemperFrame *frame, const TemperStep *step,
        const TemperRequest *request)
{
  TemperStock *stock = temper_sim_stock (agent->sim, request->thing);

  swallow (agent, frame, step, request);
  if (stock && request->answer == TEMPER_DONE) {
    TemperEvent event =
        temper_event (agent, TEMPER_EVENT_USED_UP, step->part, request->thing, request->cause);
    stock->cause = temper_sim_emit (agent->sim, &event);
    temper_agent_forget (agent, request->thing);
    return true;
  }
  return is_open_ended (frame, step) && step->index != TEMPER_NONE &&
         temper_need_is_met (agent, step->index);
}

static bool
is_through (const TemperAgent *agent, TemperFrame *frame, const TemperStep *step,
            const TemperRequest *request)
{
  switch (step->element) {
  case TEMPER_ELEMENT_MOVE:
    return request->answer == TEMPER_DONE;
  case TEMPER_ELEMENT_FACE:
    return is_open_ended (frame, step);
  case TEMPER_ELEMENT_JUMP:
    return is_open_ended (frame, step) && frame->airborne == 0;
  case TEMPER_ELEMENT_CONSUME:
    return digest (agent, frame, step, request);
  case TEMPER_ELEMENT_PATROL:
    if (request->answer == TEMPER_DONE) {
      frame->waypoint = (frame->waypoint + 1) % step->n_waypoints;
      frame->subject = TEMPER_NONE;
    }
    return false;
  case TEMPER_ELEMENT_PUSH:
  case TEMPER_ELEMENT_TAKE:
  case TEMPER_ELEMENT_DROP:
    if (request->action != TEMPER_ACTION_GO)
      temper_handling_announce (agent, frame, request);
    return request->action != TEMPER_ACTION_GO;
  default:
    return false;
  }
}

void
temper_action_take_answer (const TemperAgent *agent, const TemperRequest *request)
{
  if (request->frame == TEMPER_NONE)
    return;

  TemperFrame *frame = temper_agent_frame (agent, request->frame);
  const TemperStep *step = step_of (agent, frame);
  if (step->element == TEMPER_ELEMENT_IMPROVISE) {
    temper_improviser_take_answer (agent, request);
  } else if (request->answer == TEMPER_FAILED) {
    const bool was_missed = temper_request_needs_reach (request);
    frame->status = temper_handling_fail (agent, frame, was_missed);
    if (was_missed)
      temper_agent_forget (agent, request->thing);
    return;
  }
  /* The walk to a meal or a bed takes nothing from its time. */
  if (temper_element_in (step->element, TEMPER_IN (CONSUME) | TEMPER_BODILY_STEPS) &&
      request->action == TEMPER_ACTION_GO)
    return;
  if (agent->blueprint->physiology)
    temper_vitals_note_step (agent, step, request->frame);
  if (is_through (agent, frame, step, request))
    frame->status = TEMPER_FRAME_STEP_DONE;
  count_down (frame, step);
}
