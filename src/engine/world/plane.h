#pragma once

#include "engine/world/attention.h"
#include "engine/world/grid.h"
#include "engine/world/stillness.h"
#include "engine/world/walls.h"

/* The mark of a place, beside those that are flags of a percept. */
#define TEMPER_UNSENSED TEMPER_PERCEIVED

enum { TEMPER_SWERVE_STEP = 15, TEMPER_MOST_SWERVES = 180 / TEMPER_SWERVE_STEP };

typedef struct {
  TemperVec offset;
  double room; /* the two radii */
  TemperThingId thing;
} TemperObstacle;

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
  TemperObstacle *obstacles;
  TemperWall *near_walls;
  TemperVec swerves[TEMPER_MOST_SWERVES + 1][2]; /* turns to the right, and to the left */
  int *flock_kinds;                              /* by thing; an object's is no agent's */
  GPtrArray *uses;                               /* requests to consume, push, take or drop */
  bool *is_handled;                              /* by thing, in this tick */

  TemperAttention attention;
  TemperFound *found;
  TemperPerceptFlags *marks; /* by thing: whether it is gone, carried or a place */
  bool has_marks;
  TemperStillness stillness; /* as last sensed in silence */
  bool is_at_rest;           /* without requests, a tick leaves that stage as it is */
} TemperPlane;

#define TEMPER_NO_FLOCK (TEMPER_NONE - 1)

void temper_plane_sense (TemperWorld *world, const TemperStage *stage, const TemperNoise *noises,
                         int n_noises);

/* Works out where a walking request would take the agent, into proposed, and answers it. */
void temper_plane_walk (TemperPlane *self, const TemperStage *stage, TemperRequest *request);

/* Where the flock that it sees would have it go. */
TemperVec temper_plane_flock (const TemperPlane *self, const TemperStage *stage,
                              const TemperRequest *request);

/* Fetches what the requests a little after this one will need for that. */
void temper_plane_prepare_flock (const TemperStage *stage, const TemperRequest *request,
                                 int n_after);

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

/* What is kept for stillness includes the grid. */
static inline void
temper_plane_fill_grid (TemperPlane *self, const TemperBody *bodies)
{
  temper_grid_fill (&self->grid, bodies);
  self->stillness.is_kept = self->is_at_rest = false;
}
