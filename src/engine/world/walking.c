/* How one body would like to move this tick, round walls and round the others as they now stand. */

#include "engine/world/plane.h"

#define LOOK_AHEAD 0.3  /* metres, beyond twice the body's radius */
#define PERSISTENCE 0.6 /* how much turning costs, against straying from the wanted way */

enum { MOST_LEGS = 64, SWERVE_STEP = 15, WIDEST_SWERVE = 180, WIDEST_FLIGHT_SWERVE = 90 };

typedef struct {
  TemperPlane *plane;
  const TemperGround *ground;
  TemperBody *body;
  double radius;
  double budget; /* metres left to go this tick */
  TemperVec travelled;
} Walker;

static double
look_ahead (const Walker *self)
{
  return LOOK_AHEAD + 2 * self->radius;
}

static void
gather_obstacles (Walker *self, const TemperStage *stage, TemperThingId agent)
{
  TemperPlane *plane = self->plane;

  if (plane->obstacles->len > 0)
    g_array_set_size (plane->obstacles, 0);
  if (self->radius <= 0)
    return;

  const double reach = self->budget + look_ahead (self) + self->radius + plane->largest_radius;
  TemperGridWalk walk = temper_grid_walk (&plane->grid, self->body->place, reach);
  for (const TemperGridItem *item; (item = temper_grid_walk_next (&walk));) {
    const bool is_gone = item->thing >= stage->model->n_agents &&
                         stage->stocks[item->thing - stage->model->n_agents].left <= 0;
    const TemperObstacle obstacle = { temper_ground_offset (self->ground, self->body->place,
                                                            item->place),
                                      self->radius + plane->radii[item->thing] };
    if (item->thing != agent && plane->radii[item->thing] > 0 && !is_gone &&
        temper_vec_dot (obstacle.offset, obstacle.offset) <= reach * reach)
      g_array_append_val (plane->obstacles, obstacle);
  }
}

/* One that already overlaps another may still move away from it. */
static bool
is_clear_of_bodies (const Walker *self, TemperVec stride)
{
  for (guint i = 0; i < self->plane->obstacles->len; i++) {
    const TemperObstacle *obstacle = &g_array_index (self->plane->obstacles, TemperObstacle, i);
    const TemperVec centre = temper_vec_sub (obstacle->offset, self->travelled);
    if (temper_vec_dot (centre, stride) > 0 &&
        temper_distance_to_segment (centre, (TemperVec){ 0, 0 }, stride) < obstacle->room)
      return false;
  }
  return true;
}

static bool
leaves (double from, double stride, double extent, double radius)
{
  return (stride < -TEMPER_TOLERANCE && from + stride < radius) ||
         (stride > TEMPER_TOLERANCE && from + stride > extent - radius);
}

static bool
is_free (const Walker *self, TemperVec stride, bool minds_edges)
{
  const TemperGround *ground = self->ground;
  const TemperVec place = self->body->place;

  if (minds_edges && !ground->wraps &&
      (leaves (place.x, stride.x, ground->width, self->radius) ||
       leaves (place.y, stride.y, ground->height, self->radius)))
    return false;
  return is_clear_of_bodies (self, stride) &&
         temper_walls_let_pass (ground, place, stride, self->radius);
}

static void
stride (Walker *self, TemperVec direction, double length)
{
  const TemperVec offset = temper_vec_scale (direction, MIN (length, self->budget));

  self->body->facing = direction;
  self->body->place = temper_ground_confine (
      self->ground, temper_vec_add (self->body->place, offset), self->radius);
  self->travelled = temper_vec_add (self->travelled, offset);
  self->budget -= MIN (length, self->budget);
}

static double
degrees_between (TemperVec a, TemperVec b)
{
  return temper_heading ((TemperVec){ temper_vec_dot (a, b), fabs (temper_vec_cross (a, b)) });
}

/* The free direction that is nearest to both the wanted one and the present one. Keeping to the
 * present one stops a body from dithering before an obstacle. Ties go to the right. */
static bool
swerve (const Walker *self, TemperVec wanted, double probe, int widest, TemperVec *best)
{
  double least = INFINITY;

  for (int angle = 0; angle <= widest && angle < least; angle += SWERVE_STEP) {
    for (int side = -1; side <= 1; side += 2) {
      const TemperVec direction = temper_vec_turn (wanted, temper_direction (side * angle));
      const double cost = angle + PERSISTENCE * degrees_between (direction, self->body->facing);
      if (temper_above (least, cost) && is_free (self, temper_vec_scale (direction, probe), true)) {
        least = cost;
        *best = direction;
      }
    }
  }
  return isfinite (least);
}

/* One leg of at most the given length. False if the body is hemmed in. */
static bool
take_leg (Walker *self, TemperVec wanted, double length, int widest)
{
  const double probe = MIN (length, look_ahead (self));
  const bool has_goal = isfinite (length);
  TemperVec direction = wanted;

  if (is_free (self, temper_vec_scale (wanted, MAX (probe, MIN (length, self->budget))),
               !has_goal)) {
    stride (self, wanted, length);
    return true;
  }
  /* In a crowd there may be room for a short step where there is none for a long one. */
  for (int shortening = 1; shortening <= 16; shortening *= 4) {
    const double room = MAX (probe, LOOK_AHEAD) / shortening;
    if (swerve (self, wanted, room, widest, &direction)) {
      stride (self, direction, MIN (length, room / 2));
      return true;
    }
  }
  return false;
}

static void
head (Walker *self, TemperVec direction, int widest, bool keeps_to_it)
{
  for (int leg = 0; leg < MOST_LEGS && self->budget > 0; leg++)
    if (!take_leg (self, keeps_to_it || leg == 0 ? direction : self->body->facing, INFINITY,
                   widest))
      return;
}

static TemperAnswer
go (Walker *self, TemperVec to, double within)
{
  const TemperGround *ground = self->ground;
  TemperVec corner = to;

  for (int leg = 0; leg < MOST_LEGS; leg++) {
    const TemperVec offset = temper_ground_offset (ground, self->body->place, to);
    const bool is_direct =
        temper_walls_let_approach (ground, self->body->place, offset, self->radius, within);

    if (is_direct && temper_at_least (within, temper_vec_length (offset))) {
      self->body->facing = temper_vec_unit (offset, self->body->facing);
      return TEMPER_DONE;
    }
    if (self->budget <= 0)
      break;
    if (!is_direct && !temper_router_next (self->plane->router, self->body->place, to, self->radius,
                                           within, &corner))
      return TEMPER_FAILED;

    const TemperVec way =
        is_direct ? offset : temper_ground_offset (ground, self->body->place, corner);
    if (!take_leg (self, temper_vec_unit (way, self->body->facing),
                   temper_vec_length (way) - (is_direct ? within : 0), WIDEST_SWERVE))
      break;
  }
  return TEMPER_RUNNING;
}

static bool
is_of_own_kind (const TemperModel *model, TemperThingId agent, TemperThingId other)
{
  const int kind = model->things[agent].blueprint->kind;
  const int other_kind = model->things[other].blueprint->kind;

  return other < model->n_agents &&
         (kind == other_kind ||
          (kind != TEMPER_NONE && temper_model_kind_is_a (model, other_kind, kind)));
}

static TemperVec
flock_direction (const TemperStage *stage, const TemperRequest *request)
{
  const TemperBody *body = &stage->bodies[request->agent];
  TemperFlockSum sum = { 0 };
  int count = 0;
  const TemperPercept *percepts = temper_perception_of (stage->perception, request->agent, &count);

  for (int i = 0; i < count; i++)
    if ((percepts[i].flags & TEMPER_SEEN) &&
        is_of_own_kind (stage->model, request->agent, percepts[i].thing))
      temper_flock_add (
          &sum, &request->rules,
          temper_ground_offset (&stage->model->ground, body->place, percepts[i].place),
          stage->bodies[percepts[i].thing].velocity);
  if (sum.n_seen == 0)
    return body->facing;
  return temper_vec_unit (
      temper_vec_add (body->velocity,
                      temper_vec_scale (temper_flock_acceleration (&sum), stage->model->step)),
      body->facing);
}

void
temper_plane_walk (TemperPlane *self, const TemperStage *stage, TemperRequest *request)
{
  const TemperGround *ground = &stage->model->ground;
  TemperBody *body = &self->proposed[request->agent];
  Walker walker = {
    self, ground, body, self->radii[request->agent], request->speed * stage->model->step, { 0, 0 }
  };

  gather_obstacles (&walker, stage, request->agent);
  if (request->action == TEMPER_ACTION_GO)
    request->answer = go (&walker,
                          temper_ground_confine (ground, request->place,
                                                 request->thing == TEMPER_NONE ? walker.radius : 0),
                          request->within);
  else if (request->action == TEMPER_ACTION_FLEE)
    head (
        &walker,
        temper_vec_unit (temper_ground_offset (ground, request->place, body->place), body->facing),
        WIDEST_FLIGHT_SWERVE, true);
  else
    head (&walker,
          request->action == TEMPER_ACTION_STEER ? request->place
                                                 : flock_direction (stage, request),
          WIDEST_SWERVE, false);
  body->velocity = temper_vec_scale (walker.travelled, 1 / stage->model->step);
}
