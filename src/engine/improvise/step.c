/* The step <improvise>: when it chooses, and how it gets to where the behaviour is done. */

#include "engine/improvise/improvise.h"
#include "engine/knowledge.h"
#include "engine/mind.h"

/* For so many choices an atom is left alone once the way to its object has proved shut. */
enum { CHOICES_BARRED = 10 };

void
temper_improviser_start (const TemperAgent *agent)
{
  TemperImproviser *self = temper_agent_improviser (agent);

  self->chosen_tick = self->engaged_tick = -1;
  self->now.behaviour = TEMPER_NO_BEHAVIOUR;
  self->now.thing = TEMPER_NONE;
  temper_wills_start (agent);
}

/* NULL if the present behaviour leaves this part idle. */
static const TemperAtom *
atom_in (const TemperAgent *agent, TemperBodyPart part)
{
  const int index = temper_agent_improviser (agent)->now.behaviour.atoms[part];

  return index != TEMPER_NONE ? &agent->blueprint->repertoire->atoms[index] : NULL;
}

static double
working_distance (const TemperAgent *agent)
{
  double least = INFINITY;

  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++) {
    const TemperAtom *atom = atom_in (agent, part);
    if (atom && atom->object)
      least = MIN (least, agent->row[atom->distance]);
  }
  return MAX (least, temper_action_reach (agent, temper_agent_improviser (agent)->now.thing));
}

static double
wandering_pace (const TemperAgent *agent)
{
  double pace = 0;

  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++) {
    const TemperAtom *atom = atom_in (agent, part);
    pace = atom ? MAX (pace, agent->row[atom->wander]) : pace;
  }
  return pace;
}

bool
temper_improviser_is_there (const TemperAgent *agent)
{
  const TemperThingId thing = temper_agent_improviser (agent)->now.thing;
  const TemperPercept *percept = temper_agent_percept_of (agent, thing);
  TemperVec place;

  return thing == TEMPER_NONE ||
         (temper_agent_locate (agent, thing, &place) &&
          !(percept && (percept->flags & TEMPER_WALLED_OFF)) &&
          temper_at_least (working_distance (agent), temper_agent_distance_to (agent, place)));
}

static void
take_stock (const TemperAgent *agent)
{
  temper_agent_improviser (agent)->now.progress =
      temper_improviser_is_there (agent) ? TEMPER_PROGRESS_DOING : TEMPER_PROGRESS_ON_THE_WAY;
}

static gint32
ticks_to_next_choice (const TemperAgent *agent, const TemperFrame *frame)
{
  const TemperContext context = temper_context_of_frame (agent, frame);
  const TemperSlot every = temper_blueprint_slot (
      agent->blueprint, agent->blueprint->steps[frame->step].part, TEMPER_SETTING_EVERY);
  const gint64 ticks = temper_ticks (temper_setting (&context, every), agent->sim->model->step);

  return (gint32)CLAMP (ticks, 1, G_MAXINT32);
}

void
temper_improviser_attend (const TemperAgent *agent, const TemperFrame *frame, bool begins)
{
  TemperImproviser *self = temper_agent_improviser (agent);
  const gint32 tick = (gint32)agent->sim->header->tick;

  if (self->chosen_tick == tick)
    return;
  if (!begins && self->ticks_left > 0) {
    if (self->engaged_tick != tick) /* another goal may have led it away */
      take_stock (agent);
    return;
  }
  temper_wills_settle (agent);
  temper_improviser_choose (agent, frame);
  self->n_choices++;
  self->chosen_tick = tick;
  self->ticks_left = ticks_to_next_choice (agent, frame);
  self->has_arrived = false;
  self->is_unsettled = true;
  take_stock (agent);
}

static void
give_up (const TemperAgent *agent)
{
  TemperImproviser *self = temper_agent_improviser (agent);

  self->now.progress = TEMPER_PROGRESS_CUT_OFF;
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++) {
    const TemperAtom *atom = atom_in (agent, part);
    if (atom && atom->object)
      temper_agent_bars (agent)[atom->part->index] = self->n_choices + CHOICES_BARRED;
  }
}

bool
temper_improviser_request (const TemperAgent *agent, TemperRequest *request)
{
  TemperImproviser *self = temper_agent_improviser (agent);

  self->engaged_tick = (gint32)agent->sim->header->tick;
  request->thing = self->now.thing;
  request->cause = self->now.event;
  if (self->now.thing == TEMPER_NONE) {
    request->action = TEMPER_ACTION_STEER;
    request->speed *= wandering_pace (agent);
    return request->speed > 0;
  }
  if (!temper_agent_locate (agent, self->now.thing, &request->place))
    give_up (agent);
  request->within = working_distance (agent);
  return self->now.progress != TEMPER_PROGRESS_CUT_OFF;
}

void
temper_improviser_take_answer (const TemperAgent *agent, const TemperRequest *request)
{
  if (request->action != TEMPER_ACTION_GO)
    return;
  if (request->answer == TEMPER_FAILED)
    give_up (agent);
  else
    temper_agent_improviser (agent)->now.progress =
        request->answer == TEMPER_DONE ? TEMPER_PROGRESS_DOING : TEMPER_PROGRESS_ON_THE_WAY;
}

void
temper_improviser_pass_time (const TemperAgent *agent)
{
  TemperImproviser *self = temper_agent_improviser (agent);

  if (self->engaged_tick != agent->sim->header->tick)
    return;
  self->has_arrived |= self->now.progress == TEMPER_PROGRESS_DOING;
  if (self->ticks_left > 0 && --self->ticks_left == 0)
    temper_wills_settle (agent);
}

static bool
improvises_below (const TemperAgent *agent, int first)
{
  for (int i = first; i != TEMPER_NONE; i = temper_agent_frame (agent, i)->sibling) {
    const TemperFrame *frame = temper_agent_frame (agent, i);
    if (frame->status == TEMPER_FRAME_LASTING
            ? agent->blueprint->steps[frame->step].element == TEMPER_ELEMENT_IMPROVISE
            : improvises_below (agent, frame->child))
      return true;
  }
  return false;
}

bool
temper_improviser_is_at_work (const TemperAgent *agent)
{
  return improvises_below (agent, temper_agent_running_root (agent));
}
