#pragma once

#include "model/repertoire.h"
#include "paint/world/scene.h"

/* Where and how a thing is shown. It differs from its body where the plane knows too little: a
 * sleeper is on the bed and not beside it, a plate is on the table, a walk goes round walls. */
typedef struct {
  TemperBody body;
  double depth; /* how far north it counts as, for what covers what */
  TemperGesture gestures[TEMPER_N_BODY_PARTS];
  double seat; /* metres, at a scale of 1 */
  bool is_in_bed;
} TemperStance;

TemperStance temper_scene_stance_of (const TemperScene *scene, TemperThingId thing);

/* The same body and depth, at no cost in a crowd. */
TemperStance temper_scene_footing_of (const TemperScene *scene, TemperThingId thing);

enum { TEMPER_MOST_WAY_POINTS = 10 };

typedef struct {
  TemperVec points[TEMPER_MOST_WAY_POINTS];
  int n_points;
} TemperWay;

/* From one place to another, both included, round the walls if there is a way. */
TemperWay temper_way_between (const TemperGround *ground, TemperVec from, TemperVec to);

/* Whether a tick is so long that a whole errand fits into one. */
static inline bool
temper_model_has_long_steps (const TemperModel *model)
{
  return model->step >= 5;
}
