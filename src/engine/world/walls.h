#pragma once

#include "model/model.h"

/* Whether no wall crosses the straight line from a point along an offset. */
bool temper_walls_let_see (const TemperGround *ground, TemperVec from, TemperVec offset);

/* Whether a body can go along it. One that is already too near a wall may go no nearer. */
bool temper_walls_let_pass (const TemperGround *ground, TemperVec from, TemperVec offset,
                            double radius);

/* Whether a body can go straight to within a distance of a point, and have it in view. */
bool temper_walls_let_approach (const TemperGround *ground, TemperVec from, TemperVec offset,
                                double radius, double within);

/* Whether a body that stood there would be in a wall. */
bool temper_walls_overlap (const TemperGround *ground, TemperVec place, double radius);

/* The same ground with only the walls that can matter within a distance of a point. They are copied
 * to room, which must hold them all. */
TemperGround temper_walls_near (const TemperGround *ground, TemperVec place, double distance,
                                TemperWall *room);

TemperVec temper_ground_bring_back (const TemperGround *ground, TemperVec place, double radius);

/* Brings a point back into the world, if it has left. */
static inline TemperVec
temper_ground_confine (const TemperGround *ground, TemperVec place, double radius)
{
  const bool is_inside = place.x >= radius && place.x < ground->width - radius &&
                         place.y >= radius && place.y < ground->height - radius;

  return is_inside ? place : temper_ground_bring_back (ground, place, radius);
}

/* Shortest ways round the walls. What it caches only saves time. */
typedef struct TemperRouter TemperRouter;

TemperRouter *temper_router_new (const TemperGround *ground);
void temper_router_free (TemperRouter *self);

/* The corner to make for next. False if there is no way. */
bool temper_router_next (TemperRouter *self, TemperVec from, TemperVec to, double radius,
                         double within, TemperVec *corner);
