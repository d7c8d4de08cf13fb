/* What must hold of any state. */

#include "engine/body.h"
#include "engine/improvise/improvise.h"
#include "engine/smell.h"

static const char *
check_body (const TemperAgent *thing)
{
  const TemperGround *ground = &thing->sim->model->ground;
  const TemperBody *body = temper_agent_body (thing);
  const TemperGrip *grips = thing->sim->stage.grips;
  const TemperThingId other = grips[thing->id].other;

  if (other != TEMPER_NONE && grips[other].other != thing->id)
    return "a carrier and its load disagree";
  if (!(body->place.x >= 0 && body->place.x <= ground->width && body->place.y >= 0 &&
        body->place.y <= ground->height))
    return "a body is outside the world";
  if (!(fabs (temper_vec_length (body->facing) - 1) < 1e-6))
    return "a facing is not a unit vector";
  return body->altitude >= 0 ? NULL : "a body is under the ground";
}

static const char *
check_feelings (const TemperAgent *agent)
{
  for (int i = 0; i < agent->layout->first_feeling[agent->blueprint->n_gauges]; i++) {
    const TemperFeeling *feeling = temper_agent_feeling (agent, 0) + i;
    if (!(feeling->level >= 0 && feeling->level <= 1))
      return "a level is outside 0 to 1";
    if (MAX (feeling->stimulus, feeling->crossing) >= agent->sim->header->next_event)
      return "a cause lies in the future";
  }
  return NULL;
}

static const char *
check_vitals (const TemperVitals *vitals)
{
  const TemperLevels *levels = &vitals->levels;

  if (!(levels->water >= 0 && levels->unabsorbed >= 0 && levels->energy >= 0 &&
        levels->bladder >= 0 && levels->sleep_pressure >= 0 && levels->sleep_pressure <= 1))
    return "a level of a body is out of range";
  return vitals->has_collapsed && !levels->is_asleep ? "a collapsed body is awake" : NULL;
}

static const char *
check_wills (const TemperAgent *agent)
{
  for (int i = 0; i < agent->blueprint->repertoire->n_wills; i++)
    if (!(temper_agent_wills (agent)[i].level >= 0 && temper_agent_wills (agent)[i].level <= 1))
      return "a will is out of range";
  return NULL;
}

/* Negative if the chain holds a frame of the wrong sort, or runs in a circle. */
static int
count_chain (const TemperAgent *agent, int first, bool is_free, int room)
{
  int count = 0;

  for (int i = first; i != TEMPER_NONE; i = temper_agent_frame (agent, i)->sibling) {
    const TemperFrame *frame = temper_agent_frame (agent, i);
    if (++count > room || (frame->status == TEMPER_FRAME_FREE) != is_free)
      return -1;

    const int below = is_free ? 0 : count_chain (agent, frame->child, false, room - count);
    if (below < 0)
      return -1;
    count += below;
  }
  return count;
}

static const char *
check_frames (const TemperAgent *agent)
{
  const TemperMind *mind = temper_agent_mind (agent);
  const int room = agent->layout->n_frames;
  int total = count_chain (agent, mind->free_frame, true, room);

  for (int i = 0; i < agent->layout->n_intentions && total >= 0; i++) {
    const int count = count_chain (agent, temper_agent_intention (agent, i)->root, false, room);
    total = count < 0 ? -1 : total + count;
  }
  if (total != room)
    return "a frame is lost, or used twice";
  if (mind->running != TEMPER_NONE &&
      temper_agent_intention (agent, mind->running)->root == TEMPER_NONE)
    return "the running goal is not held";
  return mind->n_memories <= agent->layout->n_memories ? NULL : "memory overflows";
}

const char *
temper_sim_validate (TemperSim *self)
{
  const char *problem = temper_scents_validate (self);

  for (TemperThingId id = 0; id < self->model->n_things && !problem; id++) {
    const TemperAgent thing = temper_agent (self, id);
    problem = check_body (&thing);
    if (!problem && thing.blueprint->is_agent)
      problem = check_feelings (&thing);
    if (!problem && thing.blueprint->is_agent)
      problem = check_frames (&thing);
    if (!problem && thing.blueprint->repertoire)
      problem = check_wills (&thing);
    if (!problem && thing.blueprint->physiology)
      problem = check_vitals (temper_agent_vitals (&thing));
  }
  return problem;
}
