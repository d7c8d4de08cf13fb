/* A mind's side of pushing, taking and dropping. */

#include "engine/knowledge.h"
#include "engine/mind.h"

/* An aim that is not known is no aim. */
static TemperVec
aim_of (const TemperContext *context, const TemperStep *step, TemperVec object)
{
  const TemperGround *ground = &context->sim->model->ground;
  const TemperBody *body = temper_agent_body (context->agent);
  const TemperVec away =
      temper_vec_unit (temper_ground_offset (ground, body->place, object), body->facing);
  TemperVec goal;

  if (!step->value ||
      !temper_agent_locate (context->agent, temper_evaluate (context, step->value).thing, &goal))
    return away;
  return temper_vec_unit (temper_ground_offset (ground, object, goal), away);
}

void
temper_handling_fill_request (const TemperContext *context, const TemperStep *step,
                              TemperRequest *request)
{
  if (step->element == TEMPER_ELEMENT_DROP) {
    request->action = TEMPER_ACTION_DROP;
  } else if (!temper_action_is_in_reach (context->agent, request->thing)) {
    request->action = TEMPER_ACTION_GO;
  } else if (step->element == TEMPER_ELEMENT_TAKE) {
    request->action = TEMPER_ACTION_TAKE;
  } else {
    request->action = TEMPER_ACTION_PUSH;
    request->amount = temper_setting (context, step->amount);
    request->aim = aim_of (context, step, request->place);
  }
}

void
temper_handling_announce (const TemperAgent *agent, TemperFrame *frame,
                          const TemperRequest *request)
{
  const TemperStage *stage = &agent->sim->stage;
  const TemperPart *part = agent->blueprint->steps[frame->step].part;
  TemperStock *stock = temper_sim_stock (agent->sim, request->thing);
  const TemperEventKind kind = request->action == TEMPER_ACTION_PUSH   ? TEMPER_EVENT_PUSH
                               : request->action == TEMPER_ACTION_TAKE ? TEMPER_EVENT_TAKE
                                                                       : TEMPER_EVENT_DROP;
  TemperEvent event = temper_event (agent, kind, part, request->thing, request->cause);

  frame->latest = temper_sim_emit (agent->sim, &event);
  stage->grips[agent->id].cause = event.id;
  if (stage->grips[request->thing].handler == agent->id)
    stage->grips[request->thing].cause = stage->bodies[request->thing].act = event.id;
  if (kind != TEMPER_EVENT_PUSH || stock->left > 0 || stock->taker != agent->id)
    return;

  TemperEvent burst = temper_event (agent, TEMPER_EVENT_USED_UP, part, request->thing, event.id);
  stock->cause = temper_sim_emit (agent->sim, &burst);
  temper_agent_forget (agent, request->thing);
}

static void
blame (TemperFrame *frame, TemperThingId culprit, TemperEventId cause)
{
  frame->culprit = culprit;
  frame->latest = cause != 0 ? cause : frame->latest;
}

TemperFrameStatus
temper_handling_fail (const TemperAgent *agent, TemperFrame *frame, bool was_missed)
{
  const TemperStock *stock = temper_sim_stock (agent->sim, frame->subject);
  const TemperGrip *grip = stock ? &agent->sim->stage.grips[frame->subject] : NULL;

  if (stock && stock->left <= 0)
    blame (frame, stock->taker, stock->cause);
  else if (grip && grip->handler != TEMPER_NONE && grip->handler != agent->id &&
           (was_missed || grip->other != TEMPER_NONE))
    blame (frame, grip->handler, grip->cause);
  return TEMPER_FRAME_STEP_FAILED;
}
