/* A pushed object rolls on, slows, and bounces off walls, edges and bodies. */

#include "engine/world/plane.h"

#define SPRING 0.8 /* the share of its speed that a bounce leaves */

enum { MOST_LEGS = 32, HALVINGS = 30 };

typedef struct {
  const TemperGround *ground;
  const TemperPlane *plane;
  const TemperStage *stage;
  TemperThingId object;
  TemperBody *body; /* it faces the way that it rolls */
  double radius;
} Roller;

typedef struct {
  double distance;
  TemperVec normal;
} Impact;

static void
offer (Impact *first, double distance, TemperVec normal)
{
  if (distance < first->distance)
    *first = (Impact){ MAX (distance, 0), normal };
}

static void
meet_edges (const Roller *self, Impact *first)
{
  const TemperVec place = self->body->place;
  const TemperVec way = self->body->facing;

  if (way.x != 0)
    offer (first,
           ((way.x > 0 ? self->ground->width - self->radius : self->radius) - place.x) / way.x,
           (TemperVec){ 1, 0 });
  if (way.y != 0)
    offer (first,
           ((way.y > 0 ? self->ground->height - self->radius : self->radius) - place.y) / way.y,
           (TemperVec){ 0, 1 });
}

/* It passes whoever pushed it, or it could never be got out of a corner. */
static void
meet_bodies (const Roller *self, Impact *first)
{
  const TemperPlane *plane = self->plane;
  const TemperVec way = self->body->facing;
  const int n_near = temper_grid_find (&plane->grid, self->body->place,
                                       first->distance + self->radius + plane->largest_radius);

  for (int i = 0; i < n_near; i++) {
    const TemperGridItem *item = temper_grid_found (&plane->grid, i);
    if (item->thing == self->object || item->thing == self->stage->grips[self->object].handler ||
        !temper_plane_is_solid (plane, self->stage, item->thing))
      continue;

    const TemperVec centre = temper_ground_offset (self->ground, self->body->place, item->place);
    const double room = self->radius + plane->radii[item->thing];
    const double ahead = temper_vec_dot (centre, way);
    const double aside = temper_vec_cross (centre, way);
    if (ahead <= 0 || fabs (aside) >= room)
      continue;

    const double distance = MAX (ahead - sqrt (room * room - aside * aside), 0);
    offer (first, distance,
           temper_vec_unit (temper_vec_sub (temper_vec_scale (way, distance), centre), way));
  }
}

/* From the nearest point of the wall. In a wrapped world, of its nearest copy. */
static TemperVec
offset_from_wall (const TemperGround *ground, const TemperWall *wall, TemperVec point)
{
  const TemperVec half = temper_vec_scale (temper_vec_sub (wall->to, wall->from), 0.5);
  const TemperVec offset = temper_ground_offset (ground, temper_vec_add (wall->from, half), point);
  const TemperVec along = temper_vec_unit (half, (TemperVec){ 1, 0 });
  const double reach = temper_vec_length (half);

  return temper_vec_sub (
      offset,
      temper_vec_scale (along, temper_clamp (temper_vec_dot (offset, along), -reach, reach)));
}

static TemperVec
normal_of_nearest_wall (const Roller *self, TemperVec point)
{
  TemperVec normal = self->body->facing;
  double least = INFINITY;

  for (int i = 0; i < self->ground->n_walls; i++) {
    const TemperVec offset = offset_from_wall (self->ground, &self->ground->walls[i], point);
    const double gap = temper_vec_length (offset) - self->ground->walls[i].half_thickness;
    if (gap < least && temper_vec_dot (offset, self->body->facing) < 0) {
      least = gap;
      normal = temper_vec_unit (offset, normal);
    }
  }
  return normal;
}

static bool
passes_walls (const Roller *self, double distance)
{
  return temper_walls_let_pass (self->ground, self->body->place,
                                temper_vec_scale (self->body->facing, distance), self->radius);
}

static void
meet_walls (const Roller *self, Impact *first)
{
  double clear = 0;
  double blocked = first->distance;

  if (passes_walls (self, blocked))
    return;
  for (int i = 0; i < HALVINGS; i++) {
    const double middle = (clear + blocked) / 2;
    *(passes_walls (self, middle) ? &clear : &blocked) = middle;
  }
  offer (
      first, clear,
      normal_of_nearest_wall (
          self, temper_vec_add (self->body->place, temper_vec_scale (self->body->facing, clear))));
}

/* Goes as far as the first impact, if there is one, and returns it. */
static Impact
roll_straight (const Roller *self, double distance)
{
  const TemperGround *ground = self->ground;
  Impact first = { ground->wraps ? MIN (distance, MIN (ground->width, ground->height) / 4)
                                 : distance,
                   { 0, 0 } };

  if (!ground->wraps)
    meet_edges (self, &first);
  if (self->radius > 0)
    meet_bodies (self, &first);
  meet_walls (self, &first);
  self->body->place = temper_ground_confine (
      ground,
      temper_vec_add (self->body->place, temper_vec_scale (self->body->facing, first.distance)), 0);
  return first;
}

void
temper_plane_roll (TemperPlane *self, const TemperStage *stage, TemperThingId object)
{
  const TemperModel *model = stage->model;
  const double friction = model->things[object].blueprint->friction;
  const double before = temper_vec_length (stage->bodies[object].velocity);
  const double seconds = friction > 0 ? MIN (model->step, before / friction) : model->step;
  TemperBody *body = &self->proposed[object];
  const Roller roller = { &model->ground, self, stage, object, body, self->radii[object] };
  double speed = temper_above (before, friction * seconds) ? before - friction * seconds : 0;
  double left = (before + speed) / 2 * seconds;

  body->facing = temper_vec_unit (stage->bodies[object].velocity, body->facing);
  for (int leg = 0; leg < MOST_LEGS && left > 0; leg++) {
    const Impact impact = roll_straight (&roller, left);
    const double approach = temper_vec_dot (body->facing, impact.normal);
    left -= impact.distance;
    if (approach == 0)
      continue;
    body->facing = temper_vec_unit (
        temper_vec_sub (body->facing, temper_vec_scale (impact.normal, 2 * approach)),
        body->facing);
    left *= SPRING;
    speed *= SPRING;
  }
  body->velocity = temper_vec_scale (body->facing, speed);
}
