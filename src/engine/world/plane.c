/* Carries out a tick's requests: every body proposes a move, then clashes are resolved. */

#include "engine/world/plane.h"

#include <string.h>

#include "base/random.h"

static double
lot_of (const TemperStage *stage, TemperThingId agent)
{
  return temper_random (stage->seed, stage->model->things[agent].name_hash, TEMPER_DRAW_CONTEST,
                        stage->tick, 1);
}

static void
face (TemperPlane *self, const TemperStage *stage, const TemperRequest *request)
{
  TemperBody *body = &self->proposed[request->agent];

  body->facing = temper_vec_unit (
      temper_ground_offset (&stage->model->ground, body->place, request->place), body->facing);
}

static bool
is_walled_off (const TemperStage *stage, const TemperRequest *request)
{
  const TemperGround *ground = &stage->model->ground;
  const TemperVec place = stage->bodies[request->agent].place;

  return !temper_walls_let_see (ground, place,
                                temper_ground_offset (ground, place, request->place));
}

static void
ask_for_use (TemperPlane *self, const TemperStage *stage, TemperRequest *request)
{
  const TemperGround *ground = &stage->model->ground;
  const TemperVec place = stage->bodies[request->agent].place;
  const TemperVec offset =
      temper_ground_offset (ground, place, stage->bodies[request->thing].place);
  const bool is_object = request->thing >= stage->model->n_agents;

  face (self, stage, request);
  if (temper_above (temper_vec_length (offset), request->within) ||
      !temper_walls_let_see (ground, place, offset) ||
      (!is_object && request->action != TEMPER_ACTION_CONSUME))
    request->answer = TEMPER_FAILED;
  else if (is_object)
    g_ptr_array_add (self->uses, request);
}

static int
compare_lots (gconstpointer a, gconstpointer b, gpointer stage)
{
  const double left = lot_of (stage, (*(TemperRequest *const *)a)->agent);
  const double right = lot_of (stage, (*(TemperRequest *const *)b)->agent);

  return (left < right) - (left > right);
}

/* Within the tick, as if both went straight. */
static double
closest_approach (const TemperPlane *self, const TemperStage *stage, TemperThingId agent,
                  TemperThingId other)
{
  const TemperBody *own = &self->proposed[agent];
  const TemperBody *its = &self->proposed[other];
  const TemperVec after = temper_ground_offset (&stage->model->ground, own->place, its->place);
  const TemperVec change =
      temper_vec_scale (temper_vec_sub (its->velocity, own->velocity), stage->model->step);

  return temper_distance_to_segment ((TemperVec){ 0, 0 }, temper_vec_sub (after, change), after);
}

/* Every proposal is clear of where the others were, so the loser of a clash can safely stay put. */
static bool
loses_a_clash (const TemperPlane *self, const TemperStage *stage, TemperThingId agent)
{
  const TemperGround *ground = &stage->model->ground;
  const TemperVec place = self->proposed[agent].place;
  const int n_near = temper_grid_find (
      &self->grid, place, self->radii[agent] + self->largest_radius + 2 * self->longest_stride);

  for (int i = 0; i < n_near; i++) {
    const TemperThingId other = temper_grid_found (&self->grid, i)->thing;
    if (other == agent || self->radii[other] <= 0 ||
        !temper_body_is_moving (&self->proposed[other]))
      continue;

    const double before =
        temper_ground_distance (ground, stage->bodies[agent].place, stage->bodies[other].place);
    if (closest_approach (self, stage, agent, other) <
            MIN (self->radii[agent] + self->radii[other], before - TEMPER_TOLERANCE) &&
        lot_of (stage, agent) <= lot_of (stage, other))
      return true;
  }
  return false;
}

static void
resolve_clashes (TemperPlane *self, const TemperStage *stage, TemperRequest *requests,
                 int n_requests)
{
  g_autoptr (GPtrArray) losers = g_ptr_array_new ();

  temper_plane_fill_grid (self, self->proposed);
  self->longest_stride = 0;
  for (int i = 0; i < n_requests; i++)
    if (self->radii[requests[i].agent] > 0)
      self->longest_stride = fmax (self->longest_stride,
                                   temper_vec_length (self->proposed[requests[i].agent].velocity) *
                                       stage->model->step);
  for (int i = 0; i < n_requests; i++) {
    const TemperThingId agent = requests[i].agent;
    if (temper_request_needs_legs (&requests[i]) && self->radii[agent] > 0 &&
        temper_body_is_moving (&self->proposed[agent]) && loses_a_clash (self, stage, agent))
      g_ptr_array_add (losers, &requests[i]);
  }
  for (guint i = 0; i < losers->len; i++) {
    TemperRequest *request = g_ptr_array_index (losers, i);
    self->proposed[request->agent].place = stage->bodies[request->agent].place;
    self->proposed[request->agent].velocity = (TemperVec){ 0, 0 };
    request->answer = request->answer == TEMPER_DONE ? TEMPER_RUNNING : request->answer;
  }
}

/* Drawn once for the whole run, so that two who meet keep their parts until they have passed. */
static void
draw_precedence (TemperPlane *self, const TemperStage *stage, const TemperRequest *requests,
                 int n_requests)
{
  memset (self->precedence, 0, stage->model->n_things * sizeof *self->precedence);
  for (int i = 0; i < n_requests; i++) {
    const TemperRequest *request = &requests[i];
    const TemperThingId id = request->agent;
    if (request->action == TEMPER_ACTION_GO && request->speed > 0 && self->radii[id] > 0 &&
        temper_above (
            temper_ground_distance (&stage->model->ground, stage->bodies[id].place, request->place),
            request->within))
      self->precedence[id] = 1 + temper_random (stage->seed, stage->model->things[id].name_hash,
                                                TEMPER_DRAW_CONTEST, 0, 2);
  }
}

static int
propose (TemperPlane *self, const TemperStage *stage, TemperRequest *requests, int n_requests)
{
  TemperThingId walking = TEMPER_NONE;
  TemperThingId led = TEMPER_NONE; /* its moves are not its plan's doing */
  int n_solid_walkers = 0;

  for (int i = 0; i < n_requests; i++) {
    TemperRequest *request = &requests[i];
    if (request->agent != led)
      self->proposed[request->agent].act = request->cause;
    led = request->action == TEMPER_ACTION_HEAD ? request->agent : led;
    if (temper_request_needs_reach (request) && is_walled_off (stage, request))
      request->action = TEMPER_ACTION_GO;
    if (request->action == TEMPER_ACTION_FACE) {
      face (self, stage, request);
    } else if (request->action == TEMPER_ACTION_RISE) {
      self->proposed[request->agent].altitude = request->amount;
    } else if (request->action == TEMPER_ACTION_DROP) {
      g_ptr_array_add (self->uses, request);
    } else if (temper_request_needs_reach (request)) {
      ask_for_use (self, stage, request);
    } else if (walking != request->agent) {
      walking = request->agent;
      n_solid_walkers += self->radii[walking] > 0;
      if (request->action == TEMPER_ACTION_FLOCK)
        temper_plane_prepare_flock (stage, request, n_requests - 1 - i);
      temper_plane_walk (self, stage, request);
    }
  }
  return n_solid_walkers;
}

G_NO_INLINE static void
move_all (TemperPlane *self, const TemperStage *stage, TemperRequest *requests, int n_requests)
{
  const TemperModel *model = stage->model;

  temper_stage_set_flocks_going (stage, requests, n_requests);
  if (self->largest_radius > 0)
    draw_precedence (self, stage, requests, n_requests);
  for (TemperThingId id = 0; id < model->n_things; id++)
    self->proposed[id] = (TemperBody){ .place = stage->bodies[id].place,
                                       .facing = stage->bodies[id].facing,
                                       .act = stage->bodies[id].act };
  if (propose (self, stage, requests, n_requests) > 1)
    resolve_clashes (self, stage, requests, n_requests);
  if (self->uses->len > 1)
    g_ptr_array_sort_with_data (self->uses, compare_lots, (gpointer)stage);
  temper_plane_move_objects (self, stage);
  memcpy (stage->bodies, self->proposed, model->n_things * sizeof *self->proposed);
  self->stillness.is_in_doubt = true;
}

static void
plane_act (TemperWorld *world, const TemperStage *stage, TemperRequest *requests, int n_requests)
{
  TemperPlane *self = (TemperPlane *)world;
  const bool is_idle = n_requests == 0 && temper_stillness_holds (&self->stillness, stage);

  if (is_idle && self->is_at_rest)
    return;
  move_all (self, stage, requests, n_requests);
  if (is_idle)
    self->is_at_rest = temper_stillness_holds (&self->stillness, stage);
}

static bool
plane_is_as_sensed (TemperWorld *world, const TemperStage *stage)
{
  return temper_stillness_holds (&((TemperPlane *)world)->stillness, stage);
}

static void
plane_free (TemperWorld *world)
{
  TemperPlane *self = (TemperPlane *)world;

  temper_router_free (self->router);
  temper_arena_free (self->arena);
  g_ptr_array_unref (self->uses);
  g_free (self);
}

TemperWorld *
temper_plane_new (const TemperModel *model)
{
  TemperPlane *self = g_new0 (TemperPlane, 1);

  self->world = (TemperWorld){ plane_act, temper_plane_sense, plane_free, plane_is_as_sensed };
  self->arena = temper_arena_new ();
  self->router = temper_router_new (&model->ground);
  self->proposed = TEMPER_NEW (self->arena, TemperBody, model->n_things);
  self->radii = TEMPER_NEW (self->arena, double, model->n_things);
  self->noises_by = TEMPER_NEW (self->arena, TemperRange, model->n_things);
  self->precedence = TEMPER_NEW (self->arena, double, model->n_things);
  self->is_handled = TEMPER_NEW (self->arena, bool, model->n_things);
  self->obstacles = TEMPER_NEW (self->arena, TemperObstacle, model->n_things);
  self->near_walls = TEMPER_NEW (self->arena, TemperWall, model->ground.n_walls);
  self->flock_kinds = TEMPER_NEW (self->arena, int, model->n_things);
  self->marks = TEMPER_NEW (self->arena, TemperPerceptFlags, model->n_things);
  self->found = TEMPER_NEW (self->arena, TemperFound, model->n_things + TEMPER_MOST_PERCEPTS);
  self->uses = g_ptr_array_new ();
  temper_grid_init (&self->grid, self->arena, &model->ground, model->n_things);
  temper_attention_init (&self->attention, self->arena, model->n_things);
  temper_stillness_init (&self->stillness, self->arena, model);
  for (int i = 0; i <= TEMPER_MOST_SWERVES; i++) {
    self->swerves[i][0] = temper_direction (-i * TEMPER_SWERVE_STEP);
    self->swerves[i][1] = temper_direction (i * TEMPER_SWERVE_STEP);
  }
  for (TemperThingId id = 0; id < model->n_things; id++) {
    self->flock_kinds[id] =
        id < model->n_agents ? model->things[id].blueprint->kind : TEMPER_NO_FLOCK;
    self->radii[id] = model->things[id].blueprint->radius;
    self->largest_radius = MAX (self->largest_radius, self->radii[id]);
  }
  return &self->world;
}
