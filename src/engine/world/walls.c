#include "engine/world/walls.h"

/* A negative radius is a line of sight, which only a wall's centre line stops. */
#define SIGHT (-1.0)
#define ROUNDING 1e-3 /* metres, more than any error in a place */

static bool
is_far_from (const TemperWall *wall, TemperVec a, TemperVec b, double room)
{
  return MIN (a.x, b.x) - room > MAX (wall->from.x, wall->to.x) ||
         MAX (a.x, b.x) + room < MIN (wall->from.x, wall->to.x) ||
         MIN (a.y, b.y) - room > MAX (wall->from.y, wall->to.y) ||
         MAX (a.y, b.y) + room < MIN (wall->from.y, wall->to.y);
}

static bool
blocks (const TemperWall *wall, TemperVec a, TemperVec b, double radius)
{
  const double room = radius + wall->half_thickness;

  if (radius < 0)
    return temper_segments_meet (a, b, wall->from, wall->to);

  const double kept = temper_distance_between_segments (a, b, wall->from, wall->to);
  return temper_above (MIN (room, temper_distance_to_segment (a, wall->from, wall->to)), kept);
}

static bool
is_clear_of_walls (const TemperGround *ground, TemperVec from, TemperVec offset, double radius)
{
  const TemperVec to = temper_vec_add (from, offset);

  for (int i = 0; i < ground->n_walls; i++) {
    const TemperWall *wall = &ground->walls[i];
    if (!is_far_from (wall, from, to, radius < 0 ? 0 : radius + wall->half_thickness) &&
        blocks (wall, from, to, radius))
      return false;
  }
  return true;
}

/* In a wrapped world each wall also stands beyond every edge. */
static bool
is_clear (const TemperGround *ground, TemperVec from, TemperVec offset, double radius)
{
  if (!ground->wraps || ground->n_walls == 0)
    return is_clear_of_walls (ground, from, offset, radius);
  for (int i = -1; i <= 1; i++)
    for (int j = -1; j <= 1; j++)
      if (!is_clear_of_walls (
              ground, (TemperVec){ from.x + i * ground->width, from.y + j * ground->height },
              offset, radius))
        return false;
  return true;
}

bool
temper_walls_let_see (const TemperGround *ground, TemperVec from, TemperVec offset)
{
  return is_clear (ground, from, offset, SIGHT);
}

bool
temper_walls_let_pass (const TemperGround *ground, TemperVec from, TemperVec offset, double radius)
{
  return is_clear (ground, from, offset, radius);
}

bool
temper_walls_let_approach (const TemperGround *ground, TemperVec from, TemperVec offset,
                           double radius, double within)
{
  const double length = temper_vec_length (offset);

  return is_clear (ground, from, offset, SIGHT) &&
         (length <= within ||
          is_clear (ground, from, temper_vec_scale (offset, 1 - within / length), radius));
}

bool
temper_walls_overlap (const TemperGround *ground, TemperVec place, double radius)
{
  for (int i = 0; i < ground->n_walls; i++)
    if (temper_distance_to_segment (place, ground->walls[i].from, ground->walls[i].to) <
        radius + ground->walls[i].half_thickness)
      return true;
  return false;
}

TemperGround
temper_walls_near (const TemperGround *ground, TemperVec place, double distance, TemperWall *room)
{
  TemperGround near = *ground;

  if (ground->wraps)
    return near;
  near.walls = room;
  near.n_walls = 0;
  for (int i = 0; i < ground->n_walls; i++)
    if (!is_far_from (&ground->walls[i], place, place,
                      distance + ground->walls[i].half_thickness + ROUNDING))
      room[near.n_walls++] = ground->walls[i];
  return near;
}

static double
wrap (double value, double extent)
{
  if (value >= 0 && value < extent)
    return value;
  value = fmod (value, extent);
  return value < 0 ? value + extent : value;
}

static double
keep_inside (double value, double extent, double radius)
{
  return temper_clamp (value, MIN (radius, extent / 2), MAX (extent - radius, extent / 2));
}

TemperVec
temper_ground_bring_back (const TemperGround *ground, TemperVec place, double radius)
{
  if (ground->wraps)
    return (TemperVec){ wrap (place.x, ground->width), wrap (place.y, ground->height) };
  return (TemperVec){ keep_inside (place.x, ground->width, radius),
                      keep_inside (place.y, ground->height, radius) };
}
