#pragma once

/* A scent in the air: carried by the wind, spreading and fading. Nothing stops it, and in a walled
 * world it leaves over the edges.
 *
 * The grid of parcels rides on the wind, and is renumbered whenever it has drifted a whole cell. So
 * carrying smears nothing, and no wind is too strong for the step. */

#include "engine/events.h"

enum { TEMPER_MOST_PARCELS = 16384 };

/* The source is found by a weighted majority vote: it is whoever gave over half, if anyone did, and
 * otherwise one of those who gave some. */
typedef struct {
  double level; /* the amount in a square metre */
  TemperEventId cause;
  TemperThingId source; /* good only if there is a cause */
  float lead;           /* of that source, in the vote */
} TemperParcel;

/* A scent's part of the state. All zeros is clean air. */
typedef struct {
  TemperVec drift; /* in cells, up to a half either way */
  bool holds_any;
  TemperParcel parcels[];
} TemperPlume;

/* What follows from the model. */
typedef struct {
  const TemperScent *scent;
  bool wraps;
  int columns, rows;
  TemperVec cell, origin; /* in metres */
} TemperAir;

typedef struct {
  TemperVec place;
  double rate;
  TemperThingId source;
  TemperEventId cause;
} TemperEmission;

TemperAir temper_air_new (const TemperGround *ground, const TemperScent *scent);
gsize temper_air_plume_size (const TemperAir *self);

/* Spare has room for the plume's parcels. */
void temper_air_pass_time (const TemperAir *self, TemperPlume *plume, TemperWind wind,
                           double seconds, const GArray *emissions, TemperParcel *spare);

TemperParcel temper_air_sample (const TemperAir *self, const TemperPlume *plume, TemperVec place);
