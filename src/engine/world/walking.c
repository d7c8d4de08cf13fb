/* How one body would like to move this tick, round walls and round the others as they now stand. */

#include "engine/world/plane.h"

#define LOOK_AHEAD 0.3  /* metres, beyond twice the body's radius */
#define PATIENCE 3.0    /* seconds */
#define PERSISTENCE 0.6 /* how much turning costs, against straying from the wanted way */

enum { MOST_LEGS = 64, WIDEST_SWERVE = 180, WIDEST_FLIGHT_SWERVE = 90, WIDEST_PASSING_SWERVE = 75 };

typedef struct {
  TemperPlane *plane;
  const TemperGround *ground;
  TemperBody *body;
  double radius;
  double budget; /* metres left to go this tick */
  TemperVec travelled;
  const TemperStage *stage;
  TemperThingId agent;
  int n_obstacles;
} Walker;

static double
look_ahead (const Walker *self)
{
  return LOOK_AHEAD + 2 * self->radius;
}

static void
gather_obstacles (Walker *self)
{
  const TemperPlane *plane = self->plane;
  const double reach = self->budget + look_ahead (self) + self->radius + plane->largest_radius;
  const int n_near = temper_grid_find (&plane->grid, self->body->place, reach);

  for (int i = 0; i < n_near; i++) {
    const TemperGridItem *item = temper_grid_found (&plane->grid, i);
    const TemperVec offset = temper_ground_offset (self->ground, self->body->place, item->place);
    if (temper_vec_dot (offset, offset) <= reach * reach && item->thing != self->agent &&
        temper_plane_is_solid (plane, self->stage, item->thing))
      plane->obstacles[self->n_obstacles++] =
          (TemperObstacle){ offset, self->radius + plane->radii[item->thing], item->thing };
  }
}

static TemperVec
centre_of (const Walker *self, const TemperObstacle *obstacle)
{
  if (!self->ground->wraps)
    return temper_vec_sub (obstacle->offset, self->travelled);
  return temper_ground_offset (self->ground, self->body->place,
                               self->stage->bodies[obstacle->thing].place);
}

/* One that already overlaps another may still move away from it. */
static bool
is_clear_of_bodies (const Walker *self, TemperVec stride)
{
  for (int i = 0; i < self->n_obstacles; i++) {
    const TemperObstacle *obstacle = &self->plane->obstacles[i];
    const TemperVec centre = centre_of (self, obstacle);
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

/* An edge turns a stride along itself. One who starts too near it may only go no nearer. */
static inline TemperVec
slide (const Walker *self, TemperVec stride)
{
  const TemperVec place = self->body->place;

  if (self->ground->wraps)
    return stride;

  const TemperVec end =
      temper_ground_confine (self->ground, temper_vec_add (place, stride), self->radius);
  return (TemperVec){ temper_clamp (end.x - place.x, MIN (stride.x, 0), MAX (stride.x, 0)),
                      temper_clamp (end.y - place.y, MIN (stride.y, 0), MAX (stride.y, 0)) };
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
  stride = slide (self, stride);
  return is_clear_of_bodies (self, stride) &&
         temper_walls_let_pass (ground, place, stride, self->radius);
}

static inline void
stride (Walker *self, TemperVec direction, double length)
{
  const TemperVec offset = slide (self, temper_vec_scale (direction, MIN (length, self->budget)));

  self->body->facing = direction;
  self->body->place =
      temper_ground_confine (self->ground, temper_vec_add (self->body->place, offset), 0);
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

  for (int angle = 0; angle <= widest && angle < least; angle += TEMPER_SWERVE_STEP) {
    for (int side = 0; side < 2; side++) {
      const TemperVec direction =
          temper_vec_turn (wanted, self->plane->swerves[angle / TEMPER_SWERVE_STEP][side]);
      if (!is_free (self, temper_vec_scale (direction, probe), true))
        continue;

      const double cost = angle + PERSISTENCE * degrees_between (direction, self->body->facing);
      if (temper_above (least, cost)) {
        least = cost;
        *best = direction;
      }
    }
  }
  return isfinite (least);
}

/* In a wrapped world only the nearest copy of a wall or body is tested, so legs must be short. */
static double
longest_leg (const Walker *self)
{
  const TemperGround *ground = self->ground;

  return ground->wraps && (ground->n_walls > 0 || self->radius > 0)
             ? MIN (ground->width, ground->height) / 4
             : INFINITY;
}

/* As far straight on as leaves room to swerve afterwards. */
static bool
stride_straight (Walker *self, TemperVec wanted, double length)
{
  const double probe = MIN (length, look_ahead (self));
  const bool minds_edges = isinf (length);
  double leg = MIN (MIN (length, self->budget), longest_leg (self));

  while (!is_free (self, temper_vec_scale (wanted, MAX (probe, leg)), minds_edges) ||
         !is_free (self, temper_vec_scale (wanted, leg), minds_edges)) {
    leg /= 2;
    if (leg < probe || probe <= 0)
      return false;
  }
  stride (self, wanted, leg);
  return true;
}

/* In a crowd there may be room for a short step where there is none for a long one. */
static bool
stride_aside (Walker *self, TemperVec wanted, double length, int widest, int shortest)
{
  TemperVec direction = wanted;

  for (int shortening = 1; shortening <= shortest; shortening *= 4) {
    const double room = MAX (MIN (length, look_ahead (self)), LOOK_AHEAD) / shortening;
    if (swerve (self, wanted, room, widest, &direction)) {
      stride (self, direction, MIN (length, room / 2));
      return true;
    }
  }
  return false;
}

/* One leg of at most the given length. False if the body is hemmed in. */
static bool
take_leg (Walker *self, TemperVec wanted, double length, int widest)
{
  return stride_straight (self, wanted, length) || stride_aside (self, wanted, length, widest, 16);
}

/* Of those close ahead that are on their way somewhere, the one with most right of way. */
static const TemperObstacle *
find_traveller (const Walker *self, TemperVec wanted)
{
  const double *precedence = self->plane->precedence;
  const TemperObstacle *found = NULL;

  for (int i = 0; i < self->n_obstacles; i++) {
    const TemperObstacle *obstacle = &self->plane->obstacles[i];
    const TemperVec centre = centre_of (self, obstacle);
    if (precedence[obstacle->thing] > (found ? precedence[found->thing] : 0) &&
        temper_vec_dot (centre, wanted) > 0 &&
        temper_vec_length (centre) < obstacle->room + look_ahead (self))
      found = obstacle;
  }
  return found;
}

/* It takes its own side of the way, if there is one, so that the other need not go far back. */
static bool
press_on (Walker *self, TemperVec centre, TemperVec wanted, double length)
{
  const double side = temper_vec_cross (wanted, centre) >= 0 ? -1 : 1;
  const TemperVec past = temper_vec_turn (wanted, temper_direction (side * 2 * TEMPER_SWERVE_STEP));

  self->body->facing = wanted;
  if (!is_free (self, temper_vec_scale (past, MIN (length, LOOK_AHEAD)), true))
    return stride_aside (self, wanted, length, WIDEST_PASSING_SWERVE, 16);
  stride (self, past, MIN (length, LOOK_AHEAD / 3));
  return true;
}

/* Backwards, and off the other's line as far as there is room. */
static bool
give_way (Walker *self, TemperVec centre, TemperVec its_way)
{
  const TemperVec aside = { 0.5, temper_vec_cross (centre, its_way) >= 0 ? 0.866 : -0.866 };

  return stride_aside (self, temper_vec_unit (temper_vec_turn (its_way, aside), its_way),
                       LOOK_AHEAD, WIDEST_FLIGHT_SWERVE, 16);
}

/* At a dead end it waits before it tries the other way round, or it would pace to and fro. */
static bool
stride_round (Walker *self, TemperVec wanted, double length)
{
  const Walker before = *self;
  const TemperBody body = *self->body;

  if (!stride_aside (self, wanted, length, WIDEST_SWERVE, 16))
    return false;
  if (temper_vec_dot (self->body->facing, body.facing) >= 0 ||
      body.act != self->stage->bodies[self->agent].act || /* it is only setting out */

      self->stage->tick % temper_ticks (PATIENCE, self->stage->model->step) == 0)
    return true;
  *self = before;
  *self->body = body;
  return false;
}

/* Where two cannot pass, one presses on and the other backs away until there is room. */
static bool
take_leg_in_traffic (Walker *self, TemperVec wanted, double length)
{
  const double *precedence = self->plane->precedence;

  if (stride_straight (self, wanted, length))
    return true;

  const TemperObstacle *other = find_traveller (self, wanted);
  if (!other)
    return stride_round (self, wanted, length);

  const TemperVec centre = centre_of (self, other);
  if (precedence[other->thing] < precedence[self->agent])
    return press_on (self, centre, wanted, length);

  const TemperVec its_way = self->stage->bodies[other->thing].facing;
  if (temper_vec_dot (its_way, centre) >= 0)
    return stride_aside (self, wanted, length, WIDEST_PASSING_SWERVE, 16);
  return stride_aside (self, wanted, length, WIDEST_PASSING_SWERVE, 1) ||
         give_way (self, centre, its_way);
}

/* In a world without edges or walls, nothing can be in the way of a body that takes no room. */
static bool
is_unhindered (const Walker *self)
{
  return self->ground->wraps && self->ground->n_walls == 0 && self->radius <= 0;
}

static inline void
head (Walker *self, TemperVec direction, int widest, bool keeps_to_it)
{
  if (is_unhindered (self) && self->budget > 0)
    stride (self, direction, self->budget);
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
    if (!take_leg_in_traffic (self, temper_vec_unit (way, self->body->facing),
                              temper_vec_length (way) - (is_direct ? within : 0)))
      break;
  }
  return TEMPER_RUNNING;
}

void
temper_plane_walk (TemperPlane *self, const TemperStage *stage, TemperRequest *request)
{
  const TemperGround *ground = &stage->model->ground;
  TemperBody *body = &self->proposed[request->agent];
  Walker walker = { self,
                    ground,
                    body,
                    self->radii[request->agent],
                    request->speed * stage->model->step,
                    { 0, 0 },
                    stage,
                    request->agent,
                    0 };

  if (walker.radius > 0)
    gather_obstacles (&walker);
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
  else if (request->action == TEMPER_ACTION_HEAD)
    head (&walker, request->place, WIDEST_PASSING_SWERVE, true);
  else
    head (&walker,
          request->action == TEMPER_ACTION_STEER ? request->place
                                                 : temper_plane_flock (self, stage, request),
          WIDEST_SWERVE, false);
  body->velocity = temper_vec_scale (walker.travelled, 1 / stage->model->step);
}
