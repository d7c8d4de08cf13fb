/* What becomes of objects in a tick: they are consumed, pushed, taken, carried and dropped. */

#include "engine/world/plane.h"

#define CARRYING_HEIGHT 0.25 /* metres */

static TemperStock *
stock_of (const TemperStage *stage, TemperThingId object)
{
  return &stage->stocks[object - stage->model->n_agents];
}

/* Returns how much there was to take. */
static double
deplete (const TemperStage *stage, const TemperRequest *request, double amount)
{
  TemperStock *stock = stock_of (stage, request->thing);

  amount = MIN (amount, stock->left);
  stock->left = temper_equal (stock->left, amount) ? 0 : stock->left - amount;
  stock->taker = request->agent;
  stock->cause = request->cause;
  return amount;
}

static void
put_down (const TemperStage *stage, TemperThingId agent, TemperEventId cause)
{
  const TemperThingId load = stage->grips[agent].other;

  if (load == TEMPER_NONE)
    return;
  stage->grips[agent] = stage->grips[load] = (TemperGrip){ TEMPER_NONE, agent, cause };
  stage->bodies[load].velocity = (TemperVec){ 0, 0 };
}

static void
take (const TemperStage *stage, const TemperRequest *request)
{
  put_down (stage, request->agent, request->cause);
  stage->grips[request->agent] = (TemperGrip){ request->thing, request->agent, request->cause };
  stage->grips[request->thing] = (TemperGrip){ request->agent, request->agent, request->cause };
}

static void
push (const TemperStage *stage, const TemperRequest *request)
{
  const double wear = stage->model->things[request->thing].blueprint->wear;

  temper_stage_let_go (stage, request->thing);
  stage->grips[request->thing] = (TemperGrip){ TEMPER_NONE, request->agent, request->cause };
  stage->bodies[request->thing].velocity = temper_vec_scale (request->aim, request->amount);
  if (wear > 0)
    deplete (stage, request, wear);
}

TemperAnswer
temper_stage_serve (const TemperStage *stage, TemperRequest *request, bool *is_handled)
{
  if (request->action == TEMPER_ACTION_DROP) {
    request->thing = stage->grips[request->agent].other;
    put_down (stage, request->agent, request->cause);
    return request->thing != TEMPER_NONE ? TEMPER_DONE : TEMPER_FAILED;
  }

  const TemperThingId carrier = stage->grips[request->thing].other;
  if (stock_of (stage, request->thing)->left <= 0 ||
      (carrier != TEMPER_NONE && carrier != request->agent))
    return TEMPER_FAILED;
  if (request->action == TEMPER_ACTION_CONSUME) {
    request->amount = deplete (stage, request, request->amount);
    return stock_of (stage, request->thing)->left > 0 ? TEMPER_RUNNING : TEMPER_DONE;
  }
  if (is_handled[request->thing] || stage->model->things[request->thing].blueprint->is_fixed)
    return TEMPER_FAILED;
  is_handled[request->thing] = true;
  if (request->action == TEMPER_ACTION_TAKE)
    take (stage, request);
  else
    push (stage, request);
  return TEMPER_DONE;
}

/* It is held out in front, unless that would put it in a wall. */
static void
carry (TemperPlane *self, const TemperStage *stage, TemperThingId load, TemperThingId carrier)
{
  const TemperGround *ground = &stage->model->ground;
  const TemperBody *holder = &self->proposed[carrier];
  const TemperVec arm = temper_vec_scale (holder->facing, self->radii[carrier]);
  TemperBody *body = &self->proposed[load];

  *body = *holder;
  body->altitude += CARRYING_HEIGHT;
  if (temper_walls_let_pass (ground, holder->place, arm, 0))
    body->place = temper_ground_confine (ground, temper_vec_add (holder->place, arm), 0);
}

void
temper_plane_move_objects (TemperPlane *self, const TemperStage *stage)
{
  const TemperModel *model = stage->model;
  bool is_grid_fresh = false;

  for (guint i = 0; i < self->uses->len; i++) {
    TemperRequest *request = g_ptr_array_index (self->uses, i);
    request->answer = temper_stage_serve (stage, request, self->is_handled);
  }
  g_ptr_array_set_size (self->uses, 0);

  for (TemperThingId id = model->n_agents; id < model->n_things; id++) {
    self->is_handled[id] = false;
    if (stock_of (stage, id)->left <= 0) {
      temper_stage_let_go (stage, id);
    } else if (stage->grips[id].other != TEMPER_NONE) {
      carry (self, stage, id, stage->grips[id].other);
    } else if (temper_body_is_moving (&stage->bodies[id])) {
      if (!is_grid_fresh)
        temper_plane_fill_grid (self, self->proposed);
      is_grid_fresh = true;
      temper_plane_roll (self, stage, id);
    }
  }
}
