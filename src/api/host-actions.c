/* Hands the minds' requests to the program, and takes its answers and positions. The program moves
 * things; what is left of them and who carries them stays in the state. */

#include "api/host.h"

static bool
is_use (const TemperRequest *request)
{
  return request->action == TEMPER_ACTION_DROP || temper_request_needs_reach (request);
}

static bool
flocks_with (const TemperModel *model, TemperThingId agent, TemperThingId other)
{
  const int kind = model->things[agent].blueprint->kind;
  const int other_kind = model->things[other].blueprint->kind;

  return temper_model_is_agent (model, other) &&
         (kind == other_kind || temper_model_kind_is_a (model, other_kind, kind));
}

static TemperVec
flock_direction (const TemperStage *stage, const TemperRequest *request)
{
  const TemperModel *model = stage->model;
  const TemperBody *body = &stage->bodies[request->agent];
  TemperFlockSum sum = { 0 };
  int count = 0;
  const TemperPercept *percepts = temper_perception_of (stage->perception, request->agent, &count);

  for (int i = 0; i < count; i++)
    if ((percepts[i].flags & TEMPER_SEEN) && flocks_with (model, request->agent, percepts[i].thing))
      temper_flock_add (&sum, &request->rules,
                        temper_ground_offset (&model->ground, body->place, percepts[i].place),
                        stage->bodies[percepts[i].thing].velocity);
  return temper_vec_unit (
      temper_vec_add (body->velocity,
                      temper_vec_scale (temper_flock_acceleration (&sum), model->step)),
      body->facing);
}

static TemperVec
direction_of (const TemperStage *stage, const TemperRequest *request)
{
  const TemperGround *ground = &stage->model->ground;
  const TemperBody *body = &stage->bodies[request->agent];

  switch (request->action) {
  case TEMPER_ACTION_FLOCK:
    return flock_direction (stage, request);
  case TEMPER_ACTION_STEER:
  case TEMPER_ACTION_HEAD:
    return request->place;
  case TEMPER_ACTION_PUSH:
    return request->aim;
  case TEMPER_ACTION_RISE:
  case TEMPER_ACTION_DROP:
    return body->facing;
  case TEMPER_ACTION_FLEE:
    return temper_vec_unit (temper_ground_offset (ground, request->place, body->place),
                            body->facing);
  default:
    return temper_vec_unit (temper_ground_offset (ground, body->place, request->place),
                            body->facing);
  }
}

static TemperActionInfo
describe (const TemperStage *stage, const TemperRequest *request)
{
  static const TemperVerb verbs[] = {
    [TEMPER_ACTION_GO] = TEMPER_VERB_GO,           [TEMPER_ACTION_FLEE] = TEMPER_VERB_FLEE,
    [TEMPER_ACTION_STEER] = TEMPER_VERB_WALK,      [TEMPER_ACTION_HEAD] = TEMPER_VERB_WALK,
    [TEMPER_ACTION_FLOCK] = TEMPER_VERB_WALK,      [TEMPER_ACTION_FACE] = TEMPER_VERB_FACE,
    [TEMPER_ACTION_RISE] = TEMPER_VERB_RISE,       [TEMPER_ACTION_DROP] = TEMPER_VERB_DROP,
    [TEMPER_ACTION_CONSUME] = TEMPER_VERB_CONSUME, [TEMPER_ACTION_TAKE] = TEMPER_VERB_TAKE,
    [TEMPER_ACTION_PUSH] = TEMPER_VERB_PUSH,
  };
  const TemperVerb verb = verbs[request->action];
  const bool has_aim =
      verb != TEMPER_VERB_WALK && verb != TEMPER_VERB_RISE && verb != TEMPER_VERB_DROP;
  const bool has_amount =
      verb == TEMPER_VERB_RISE || verb == TEMPER_VERB_CONSUME || verb == TEMPER_VERB_PUSH;
  const TemperVec aim = has_aim ? request->place : stage->bodies[request->agent].place;

  return (TemperActionInfo){
    .verb = verb,
    .agent = request->agent,
    .thing = verb == TEMPER_VERB_DROP ? stage->grips[request->agent].other : request->thing,
    .x = aim.x,
    .y = aim.y,
    .heading = temper_heading (direction_of (stage, request)),
    .speed = request->speed,
    .within = has_aim ? request->within : 0,
    .amount = has_amount ? request->amount : 0,
  };
}

/* As on the plane, an agent's first request for its legs has them, and a move is put down to the
 * step that asked for it unless the agent is being steered. */
static void
list_actions (TemperHost *self, const TemperStage *stage, TemperRequest *requests, int n_requests)
{
  TemperThingId walking = TEMPER_NONE;
  TemperThingId led = TEMPER_NONE;

  temper_stage_set_flocks_going (stage, requests, n_requests);
  g_array_set_size (self->actions, 0);
  for (int i = 0; i < n_requests; i++) {
    TemperRequest *request = &requests[i];
    if (request->agent != led)
      stage->bodies[request->agent].act = request->cause;
    led = request->action == TEMPER_ACTION_HEAD ? request->agent : led;
    if (temper_request_needs_legs (request) && request->agent == walking)
      continue;
    walking = temper_request_needs_legs (request) ? request->agent : walking;

    const TemperHostAction action = { describe (stage, request), request };
    if (action.info.verb == TEMPER_VERB_DROP && action.info.thing == TEMPER_NONE)
      request->answer = TEMPER_FAILED;
    else
      g_array_append_val (self->actions, action);
  }
}

/* The engine takes any use that does not fail as having happened, and "go" for one that has not. */
static void
put_off_unanswered (TemperHost *self)
{
  for (guint i = 0; i < self->actions->len; i++) {
    const TemperHostAction *action = &g_array_index (self->actions, TemperHostAction, i);
    if (!action->is_answered && is_use (action->request))
      action->request->action = TEMPER_ACTION_GO;
  }
}

static void
settle (TemperHost *self, const TemperStage *stage, TemperThingId id)
{
  const TemperModel *model = stage->model;
  TemperBody *body = &stage->bodies[id];

  body->velocity =
      temper_vec_scale (temper_ground_offset (&model->ground, self->places_before[id], body->place),
                        stage->tick > 0 ? 1 / model->step : 0);
  self->is_handled[id] = false;
  if (temper_model_is_agent (model, id))
    return;
  if (stage->stocks[id - model->n_agents].left <= 0)
    temper_stage_let_go (stage, id);
  else if (stage->grips[id].other != TEMPER_NONE)
    body->act = stage->bodies[stage->grips[id].other].act;
}

void
temper_host_act (TemperHost *self, const TemperStage *stage, TemperRequest *requests,
                 int n_requests)
{
  for (TemperThingId id = 0; id < stage->model->n_things; id++)
    self->places_before[id] = stage->bodies[id].place;
  list_actions (self, stage, requests, n_requests);
  temper_host_call (self, TEMPER_HOST_ACTING, stage);
  put_off_unanswered (self);
  for (TemperThingId id = 0; id < stage->model->n_things; id++)
    settle (self, stage, id);
}

static TemperHostAction *
find_action (TemperHost *self, int index)
{
  return index >= 0 && (guint)index < self->actions->len
             ? &g_array_index (self->actions, TemperHostAction, index)
             : NULL;
}

const TemperActionInfo *
temper_run_action (TemperRun *run, int index)
{
  const TemperHostAction *action = run && temper_run_check_phase (run, TEMPER_HOST_ACTING)
                                       ? find_action (run->host, index)
                                       : NULL;

  return action ? &action->info : NULL;
}

/* An agent has no stock to run out, and cannot be moved. */
static TemperAnswer
serve (TemperHost *self, TemperRequest *request)
{
  if (request->action == TEMPER_ACTION_DROP ||
      !temper_model_is_agent (self->stage->model, request->thing))
    return temper_stage_serve (self->stage, request, self->is_handled);
  return request->action == TEMPER_ACTION_CONSUME ? TEMPER_RUNNING : TEMPER_FAILED;
}

TemperResult
temper_run_answer (TemperRun *run, int index, TemperAnswerKind answer)
{
  if (!run)
    return TEMPER_BAD_ARGUMENT;
  if (!temper_run_check_phase (run, TEMPER_HOST_ACTING))
    return TEMPER_OUT_OF_ORDER;

  TemperHostAction *action = find_action (run->host, index);
  if (!action)
    return temper_run_fail (run, TEMPER_BAD_ARGUMENT, "There is no action %d in this tick.", index);
  if ((unsigned)answer > TEMPER_ANSWER_FAILED)
    return temper_run_fail (run, TEMPER_BAD_ARGUMENT, "%d is not an answer.", (int)answer);
  if (action->is_answered)
    return temper_run_fail (run, TEMPER_OUT_OF_ORDER, "Action %d has its answer already.", index);
  if (answer == TEMPER_ANSWER_RUNNING)
    return TEMPER_OK;

  TemperRequest *request = action->request;
  action->is_answered = true;
  request->answer = answer == TEMPER_ANSWER_FAILED ? TEMPER_FAILED
                    : is_use (request)             ? serve (run->host, request)
                                                   : TEMPER_DONE;
  if (answer == TEMPER_ANSWER_DONE && request->answer == TEMPER_FAILED)
    return temper_run_fail (run, TEMPER_REFUSED, "“%s” is used up, fixed or another’s.",
                            run->model->things[action->info.thing].name);
  return TEMPER_OK;
}

TemperResult
temper_run_set_position (TemperRun *run, int thing, double x, double y, double heading,
                         double altitude)
{
  if (!run)
    return TEMPER_BAD_ARGUMENT;
  if (!temper_run_check_phase (run, TEMPER_HOST_ACTING))
    return TEMPER_OUT_OF_ORDER;
  if (!temper_run_check_thing (run, thing) || !temper_run_check_point (run, thing, x, y))
    return TEMPER_BAD_ARGUMENT;
  if (!isfinite (heading) || !isfinite (altitude) || altitude < 0)
    return temper_run_fail (
        run, TEMPER_BAD_ARGUMENT,
        "The heading and altitude must be finite, and the altitude at least 0.");

  TemperBody *body = &run->host->stage->bodies[thing];
  body->place = (TemperVec){ x, y };
  body->facing = temper_direction (heading);
  body->altitude = altitude;
  return TEMPER_OK;
}
