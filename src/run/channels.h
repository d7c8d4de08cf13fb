#pragma once

#include "model/path.h"

#define TEMPER_RHYTHM_PATH "body.rhythm"

/* What a channel measures, and so which others can share its axis. The first four are the levels
 * behind the urges, in their order. */
typedef enum {
  TEMPER_QUANTITY_WATER,
  TEMPER_QUANTITY_ENERGY,
  TEMPER_QUANTITY_BLADDER,
  TEMPER_QUANTITY_SLEEP,
  TEMPER_QUANTITY_GRADE,
  TEMPER_QUANTITY_INTENSITY,
  TEMPER_QUANTITY_MOOD,
  TEMPER_N_QUANTITIES
} TemperQuantity;

/* A reading that goes with a channel, if it is given. */
typedef struct {
  TemperRef ref;
  bool is_given;
} TemperCompanion;

/* One reading of an agent that a trace samples, so that a chart can show it. */
typedef struct {
  TemperRef ref;
  const char *path;  /* below the agent, as written: "fear", "body.water" */
  const char *label; /* what a reader is shown */
  TemperQuantity quantity;
  TemperCompanion shading;         /* a chart is shaded while this is true */
  TemperCompanion threshold, base; /* marks beside the line */
  TemperCompanion tide;            /* is added to both marks */
  bool is_auxiliary;               /* it only helps to draw another */
} TemperChannel;

/* Its gauges, under their own indices, and then the readings of its other parts. The texts last as
 * long as the model. */
GArray *temper_channels_of (const TemperBlueprint *blueprint);
