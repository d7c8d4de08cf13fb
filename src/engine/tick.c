/* The five phases of a tick. */

#include <string.h>

#include "engine/body.h"
#include "engine/improvise/improvise.h"
#include "engine/knowledge.h"
#include "engine/mood.h"
#include "engine/smell.h"

static const TemperStage *
stage_of (TemperSim *self)
{
  self->stage.tick = self->header->tick;
  self->stage.seed = self->header->seed;
  return &self->stage;
}

/* Every request is made before anything moves, so all see the others as the last tick left them. */
static void
pass_time (TemperSim *self)
{
  TemperRequests *requests = &self->requests;
  int answered = 0;

  if (self->has_scents)
    temper_scents_pass_time (self);
  requests->count = 0;
  for (TemperThingId id = 0; id < self->model->n_agents; id++) {
    const TemperAgent agent = temper_agent (self, id);
    temper_actions_request (&agent);
  }
  self->world->act (self->world, stage_of (self), requests->items, requests->count);
  for (TemperThingId id = 0; id < self->model->n_agents; id++) {
    const TemperAgent agent = temper_agent (self, id);
    const int first = answered;
    for (; answered < requests->count && requests->items[answered].agent == id; answered++)
      temper_action_take_answer (&agent, &requests->items[answered]);
    if (agent.blueprint->physiology)
      temper_vitals_pass_time (&agent, answered > first ? &requests->items[first] : NULL,
                               answered - first);
    if (agent.blueprint->repertoire)
      temper_improviser_pass_time (&agent);
    if (agent.blueprint->mood)
      temper_mood_pass_time (&agent, self->model->step);
    temper_gauges_pass_time (&agent, self->model->step);
  }
}

static void
test_starting_levels (TemperSim *self)
{
  for (TemperThingId id = 0; id < self->model->n_agents; id++) {
    const TemperAgent agent = temper_agent (self, id);
    temper_gauges_retest (&agent, 0);
  }
}

static void
read_senses (TemperSim *self)
{
  self->stage.is_undisturbed = false;
  for (TemperThingId id = 0; id < self->model->n_agents; id++) {
    const TemperAgent agent = temper_agent (self, id);
    const TemperBlueprint *blueprint = agent.blueprint;
    self->senses[id] = (TemperSenses){ agent.row[blueprint->sight], agent.row[blueprint->smell],
                                       agent.row[blueprint->hearing],
                                       temper_direction (agent.row[blueprint->angle] / 2).x };
  }
}

/* Later phases change nothing that this depends on, so a restored state can sense again. */
static void
perceive (TemperSim *self, bool has_mail)
{
  TemperWorld *world = self->world;

  if (has_mail)
    temper_signals_gather_noises (self);
  if (self->noises->len > 0 || !world->is_as_sensed ||
      !world->is_as_sensed (world, stage_of (self))) {
    g_array_set_size (self->perception.percepts, 0);
    g_array_set_size (self->perception.hearings, 0);
    world->sense (world, stage_of (self), (const TemperNoise *)self->noises->data,
                  (int)self->noises->len);
    self->has_news = true;
  }
  self->stage.is_undisturbed = world->is_as_sensed != NULL;
  if (has_mail)
    temper_signals_deliver (self);
}

static void
remember (TemperSim *self)
{
  for (guint i = 0; i < self->rememberers->len; i++) {
    const TemperAgent agent =
        temper_agent (self, g_array_index (self->rememberers, TemperThingId, i));
    if (self->has_news || temper_agent_may_forget (&agent))
      temper_agent_remember_percepts (&agent);
  }
  self->has_news = false;
}

/* Agents read each other in a snapshot, so one can appraise and decide before the next begins. */
static void
appraise_and_decide (TemperSim *self, double seconds)
{
  if (self->snapshot)
    self->others = memcpy (self->snapshot, self->state, self->size);
  for (TemperThingId id = 0; id < self->model->n_agents; id++) {
    const TemperAgent agent = temper_agent (self, id);
    temper_signals_receive (&agent);
    if (agent.blueprint->witnesses)
      temper_outcomes_witness (&agent);
    if (agent.blueprint->n_triggers > 0)
      temper_concerns_appraise (&agent, seconds);
    if (agent.blueprint->n_contagions > 0)
      temper_contagion_catch (&agent, seconds);
    if (agent.blueprint->amygdala)
      temper_amygdala_appraise (&agent);
    if (agent.blueprint->repertoire)
      temper_wills_sense_stimuli (&agent);
    temper_intentions_decide (&agent);
    if (agent.blueprint->physiology)
      temper_sleep_settle (&agent);
  }
  self->others = self->state;
}

bool
temper_sim_step (TemperSim *self)
{
  return temper_sim_step_with (self, NULL, 0);
}

bool
temper_sim_step_with (TemperSim *self, const TemperImposition *imposed, int n_imposed)
{
  TemperHeader *header = self->header;

  if (temper_sim_has_fault (self))
    return false;

  const bool is_first = ++header->tick == 0;
  header->first_of_last_tick = header->first_of_tick;
  header->first_of_tick = header->next_event;
  if (is_first)
    test_starting_levels (self);
  else
    pass_time (self);

  const bool has_mail = temper_signals_are_waiting (self);
  if (has_mail)
    temper_signals_apply_changes (self);
  if (temper_interventions_apply (self, imposed, n_imposed) || is_first)
    read_senses (self);
  perceive (self, has_mail);
  remember (self);
  appraise_and_decide (self, is_first ? 0 : self->model->step);
  return !temper_sim_has_fault (self);
}

void
temper_sim_restore (TemperSim *self, const void *state)
{
  memcpy (self->state, state, self->size);
  self->fault.kind = TEMPER_FAULT_NONE;
  self->has_news = true;
  read_senses (self);
  perceive (self, temper_signals_are_waiting (self));
}
