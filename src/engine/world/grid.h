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
  int *first; /* by square, and one past the last */
  TemperGridItem *items;
} TemperGrid;

void temper_grid_init (TemperGrid *self, TemperArena *arena, const TemperGround *ground,
                       int n_items);
void temper_grid_fill (TemperGrid *self, const TemperBody *bodies);

/* Goes through every item within a radius once, and some beyond it. */
typedef struct {
  const TemperGrid *grid;
  int row, rows_left;
  int column, n_columns;
  bool is_past_edge; /* in the part of the row that has wrapped round */
  const TemperGridItem *next, *end;
} TemperGridWalk;

TemperGridWalk temper_grid_walk (const TemperGrid *self, TemperVec centre, double radius);
bool temper_grid_walk_refill (TemperGridWalk *self);

static inline const TemperGridItem *
temper_grid_walk_next (TemperGridWalk *self)
{
  return self->next != self->end || temper_grid_walk_refill (self) ? self->next++ : NULL;
}
