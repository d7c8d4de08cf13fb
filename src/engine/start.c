/* The state before time 0. */

#include "engine/body.h"
#include "engine/improvise/improvise.h"
#include "engine/mood.h"
#include "engine/smell.h"
#include "engine/world/scatter.h"

static void
start_mind (const TemperAgent *agent)
{
  TemperMind *mind = temper_agent_mind (agent);

  mind->running = mind->free_frame = TEMPER_NONE;
  for (int i = agent->layout->n_frames - 1; i >= 0; i--) {
    temper_agent_frame (agent, i)->sibling = (gint16)mind->free_frame;
    mind->free_frame = i;
  }
  for (int i = 0; i < agent->layout->n_intentions; i++)
    *temper_agent_intention (agent, i) =
        (TemperIntention){ .root = TEMPER_NONE, .target = TEMPER_NONE, .adopted_tick = -1 };
  for (int i = 0; i < agent->blueprint->n_triggers; i++)
    temper_agent_watch (agent, i)->source = TEMPER_NONE;
  temper_gauges_start (agent);
  if (agent->blueprint->mood)
    temper_mood_start (agent);
  if (agent->blueprint->physiology)
    temper_vitals_start (agent);
  if (agent->blueprint->repertoire)
    temper_improviser_start (agent);
}

static void
start_thing (const TemperAgent *self)
{
  const TemperBlueprint *blueprint = self->blueprint;
  TemperStock *stock = temper_sim_stock (self->sim, self->id);

  for (int i = 0; i < blueprint->n_beliefs; i++) {
    const TemperExpr *start = blueprint->beliefs[i].start;
    *temper_agent_belief (self, i) =
        (TemperHeld){ start ? temper_sim_evaluate (self->sim, start) : temper_number (0),
                      TEMPER_NONE, 0 };
  }
  self->sim->stage.grips[self->id] = (TemperGrip){ TEMPER_NONE, TEMPER_NONE, 0 };
  if (stock)
    *stock =
        (TemperStock){ isnan (blueprint->stock) ? INFINITY : blueprint->stock, TEMPER_NONE, 0 };
  else
    start_mind (self);
}

void
temper_sim_fill_state (TemperSim *sim, guint64 seed)
{
  const TemperModel *model = sim->model;
  double *rows = (double *)(sim->state + sim->rows);

  *sim->header = (TemperHeader){ .tick = -1, .seed = seed, .next_event = 1, .first_of_tick = 1 };
  for (int i = 0; i < model->n_row_values; i++)
    rows[i] = model->rows[i];
  temper_scents_start (sim);
  temper_scatter (model, seed, sim->stage.bodies);
  for (TemperThingId id = 0; id < model->n_things; id++) {
    const TemperAgent thing = temper_agent (sim, id);
    start_thing (&thing);
  }
}
