#pragma once

#include "model/path.h"

/* One reading of an agent that a trace samples, so that a chart can show it. */
typedef struct {
  TemperRef ref;
  const char *path;  /* below the agent, as written: "fear", "body.water" */
  const char *label; /* what a reader is shown */
  TemperRef shading; /* a chart is shaded while this reading is true */
  bool has_shading;
} TemperChannel;

/* Its gauges, under their own indices, and then the readings of its other parts. The texts last as
 * long as the model. */
GArray *temper_channels_of (const TemperBlueprint *blueprint);
