#pragma once

#include "model/model.h"

/* Something that a scenario's own text says, where the defaults and its kinds say otherwise. */
typedef struct {
  char *path;  /* for a step, that of its plan */
  char *value; /* as written; for what has nothing to be compared with, the element in brief */
  char *usual; /* NULL for those */
  char *kind;  /* that gives the usual value; NULL for a default */
  int depth;   /* of a step within others */
} TemperDeparture;

/* In the order of the text, leaving out notes, expectations, measures and experiments. It stops
 * looking when it has found the most. */
GPtrArray *temper_departures (const TemperModel *model, guint most);
