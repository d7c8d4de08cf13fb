#include "engine/world/scatter.h"

#include "base/random.h"
#include "engine/world/grid.h"
#include "engine/world/walls.h"

/* A world may be too full for everyone to find room. */
enum { MOST_TRIES = 64 };

static bool
is_scattered (const TemperThing *thing)
{
  return isnan (thing->x) || isnan (thing->y);
}

static double
draw_coordinate (double given, double extent, double margin, double luck)
{
  margin = MIN (margin, extent / 2);
  return isnan (given) ? margin + luck * (extent - 2 * margin) : given;
}

static TemperVec
draw_place (const TemperGround *ground, const TemperThing *thing, guint64 seed, int try)
{
  const double margin = ground->wraps ? 0 : thing->blueprint->radius;

  return (TemperVec){
    draw_coordinate (thing->x, ground->width, margin,
                     temper_random (seed, thing->name_hash, TEMPER_DRAW_PLACE, try, 0)),
    draw_coordinate (thing->y, ground->height, margin,
                     temper_random (seed, thing->name_hash, TEMPER_DRAW_PLACE, try, 1)),
  };
}

/* Of two that were both scattered, the later by name gives way. */
static bool
must_give_way (const TemperModel *model, const TemperGrid *grid, TemperThingId id, TemperVec place,
               double largest_radius)
{
  const double radius = model->things[id].blueprint->radius;
  const int n_near = radius > 0 ? temper_grid_find (grid, place, radius + largest_radius) : 0;

  for (int i = 0; i < n_near; i++) {
    const TemperGridItem *item = temper_grid_found (grid, i);
    const TemperThing *other = &model->things[item->thing];
    if (other->blueprint->radius > 0 && (item->thing < id || !is_scattered (other)) &&
        temper_ground_distance (&model->ground, place, item->place) <
            radius + other->blueprint->radius)
      return true;
  }
  return false;
}

void
temper_scatter (const TemperModel *model, guint64 seed, TemperBody *bodies)
{
  g_autoptr (TemperArena) arena = temper_arena_new ();
  int *tries = TEMPER_NEW (arena, int, model->n_things);
  double largest_radius = 0;
  bool has_moved = true;
  TemperGrid grid;

  for (TemperThingId id = 0; id < model->n_things; id++) {
    const TemperThing *thing = &model->things[id];
    bodies[id].place = draw_place (&model->ground, thing, seed, 0);
    bodies[id].facing =
        temper_direction (isnan (thing->heading) ? 360 * temper_random (seed, thing->name_hash,
                                                                        TEMPER_DRAW_PLACE, 0, 2)
                                                 : thing->heading);
    largest_radius = MAX (largest_radius, thing->blueprint->radius);
  }
  temper_grid_init (&grid, arena, &model->ground, model->n_things);
  for (int round = 1; round < MOST_TRIES && has_moved; round++) {
    has_moved = false;
    temper_grid_fill (&grid, bodies);
    for (TemperThingId id = 0; id < model->n_things; id++) {
      const TemperThing *thing = &model->things[id];
      if (is_scattered (thing) &&
          (temper_walls_overlap (&model->ground, bodies[id].place, thing->blueprint->radius) ||
           must_give_way (model, &grid, id, bodies[id].place, largest_radius))) {
        bodies[id].place = draw_place (&model->ground, thing, seed, ++tries[id]);
        has_moved = true;
      }
    }
  }
}
