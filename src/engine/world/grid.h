#pragma once

#include "engine/world.h"

typedef struct {
  TemperVec place;
  TemperThingId thing;
} TemperGridItem;

/* Things sorted by the square that they stand in, about one to a square. */
typedef struct {
  const TemperGround *ground;
  int columns, rows, n_items;
  double per_metre_x, per_metre_y;
  int *first;   /* by square, and one past the last */
  int *squares; /* by thing */
  int *found;
  TemperGridItem *items;
} TemperGrid;

void temper_grid_init (TemperGrid *self, TemperArena *arena, const TemperGround *ground,
                       int n_items);
void temper_grid_fill (TemperGrid *self, const TemperBody *bodies);

/* Finds every item within a radius once, and some beyond it, and returns how many. They last until
 * the next search. */
int temper_grid_find (const TemperGrid *self, TemperVec centre, double radius);

static inline const TemperGridItem *
temper_grid_found (const TemperGrid *self, int index)
{
  return &self->items[self->found[index]];
}
