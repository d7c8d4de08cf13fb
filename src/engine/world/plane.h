#pragma once

#include "engine/world/grid.h"
#include "engine/world/walls.h"

typedef struct {
  TemperWorld world;
  TemperArena *arena;
  TemperGrid grid; /* of the bodies as they were last sensed */
  TemperRouter *router;
  double largest_radius;
  double *radii;          /* by thing */
  TemperBody *proposed;   /* by thing */
  TemperRange *noises_by; /* by thing, into the noises being sensed */
  double noise_drift;
  double *precedence; /* by thing: its right of way if it is on its way somewhere, or else 0 */
  double longest_stride;
  GArray *obstacles;
  GPtrArray *uses;  /* requests to consume, push, take or drop */
  bool *is_handled; /* by thing, in this tick */
} TemperPlane;

void temper_plane_sense (TemperWorld *world, const TemperStage *stage, const TemperNoise *noises,
                         int n_noises);

/* Works out where a walking request would take the agent, into proposed, and answers it. */
void temper_plane_walk (TemperPlane *self, const TemperStage *stage, TemperRequest *request);

/* Serves the uses in their order, then moves what is carried or rolls, all in proposed. */
void temper_plane_move_objects (TemperPlane *self, const TemperStage *stage);
void temper_plane_roll (TemperPlane *self, const TemperStage *stage, TemperThingId object);

/* What is used up or carried is in nobody's way. */
static inline bool
temper_plane_is_solid (const TemperPlane *self, const TemperStage *stage, TemperThingId thing)
{
  const int n_agents = stage->model->n_agents;

  return self->radii[thing] > 0 && (thing < n_agents || (stage->stocks[thing - n_agents].left > 0 &&
                                                         stage->grips[thing].other == TEMPER_NONE));
}

typedef struct {
  TemperVec offset;
  double room; /* the two radii */
  TemperThingId thing;
} TemperObstacle;
