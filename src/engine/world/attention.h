#pragma once

#include "engine/world.h"

typedef struct {
  TemperPercept percept;
  double square; /* of the distance */
} TemperFound;

/* Room for putting one agent's percepts in order. */
typedef struct {
  int *position;   /* by thing */
  guint64 *marks;  /* a bit for each thing */
  guint64 *groups; /* a bit for each word of marks */
  int n_groups;
} TemperAttention;

void temper_attention_init (TemperAttention *self, TemperArena *arena, int n_things);

/* Keeps the nearest TEMPER_MOST_PERCEPTS at most, in any order, and returns how many. Ties go by
 * thing. */
int temper_attention_narrow (TemperFound *found, int count);

/* Writes the percepts in the order of their things, of which no two may be the same. */
void temper_attention_sort (TemperAttention *self, const TemperFound *found, int count,
                            TemperPercept *restrict sorted);
