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
  GPtrArray *meals; /* requests */
} TemperPlane;

void temper_plane_sense (TemperWorld *world, const TemperStage *stage, const TemperNoise *noises,
                         int n_noises);

/* Works out where a walking request would take the agent, into proposed, and answers it. */
void temper_plane_walk (TemperPlane *self, const TemperStage *stage, TemperRequest *request);

typedef struct {
  TemperVec offset;
  double room; /* the two radii */
  TemperThingId thing;
} TemperObstacle;
