#include "engine/world/grid.h"

#include <string.h>

enum { FEW = 16 }; /* for so few, one square is fastest */

void
temper_grid_init (TemperGrid *self, TemperArena *arena, const TemperGround *ground, int n_items)
{
  const double side = sqrt (ground->width * ground->height / MAX (n_items, 1));

  self->ground = ground;
  self->n_items = n_items;
  self->columns = n_items <= FEW ? 1 : (int)temper_clamp (ground->width / side, 1, n_items);
  self->rows = n_items <= FEW ? 1 : (int)temper_clamp (ground->height / side, 1, n_items);
  self->per_metre_x = self->columns / ground->width;
  self->per_metre_y = self->rows / ground->height;
  self->first = TEMPER_NEW (arena, int, self->columns * self->rows + 1);
  self->items = TEMPER_NEW (arena, TemperGridItem, n_items);
}

static int
square_of (const TemperGrid *self, TemperVec place)
{
  const int column = (int)(place.x * self->per_metre_x);
  const int row = (int)(place.y * self->per_metre_y);

  return MIN (row, self->rows - 1) * self->columns + MIN (column, self->columns - 1);
}

void
temper_grid_fill (TemperGrid *self, const TemperBody *bodies)
{
  const int n_squares = self->columns * self->rows;

  memset (self->first, 0, (n_squares + 1) * sizeof *self->first);
  for (int i = 0; i < self->n_items; i++)
    self->first[square_of (self, bodies[i].place)]++;
  for (int i = 1; i <= n_squares; i++)
    self->first[i] += self->first[i - 1];
  for (int i = self->n_items - 1; i >= 0; i--)
    self->items[--self->first[square_of (self, bodies[i].place)]] =
        (TemperGridItem){ bodies[i].place, i };
}

/* The squares along one axis that a span covers, given in squares. */
static TemperRange
cover (double low, double high, int size, bool wraps)
{
  if (high - low >= size && wraps)
    return (TemperRange){ 0, size };
  if (!wraps) {
    const int first = (int)temper_clamp (low, 0, size - 1);
    return (TemperRange){ first, (int)temper_clamp (high, 0, size - 1) - first + 1 };
  }

  /* Shifted by a whole turn, so that truncating rounds down. */
  const int first = (int)(low + size);
  const int count = (int)(high + size) - first + 1;
  return (TemperRange){ first % size, MIN (count, size) };
}

TemperGridWalk
temper_grid_walk (const TemperGrid *self, TemperVec centre, double radius)
{
  const bool wraps = self->ground->wraps;
  const double reach = radius + 2 * TEMPER_TOLERANCE;
  const TemperRange columns = cover ((centre.x - reach) * self->per_metre_x,
                                     (centre.x + reach) * self->per_metre_x, self->columns, wraps);
  const TemperRange rows = cover ((centre.y - reach) * self->per_metre_y,
                                  (centre.y + reach) * self->per_metre_y, self->rows, wraps);

  return (TemperGridWalk){ self,          rows.first, rows.count, columns.first,
                           columns.count, false,      NULL,       NULL };
}

bool
temper_grid_walk_refill (TemperGridWalk *self)
{
  const TemperGrid *grid = self->grid;

  while (self->next == self->end && self->rows_left > 0) {
    const int *first = grid->first + (gssize)self->row * grid->columns;
    const int beyond = self->column + self->n_columns - grid->columns;

    self->next = grid->items + first[self->is_past_edge ? 0 : self->column];
    self->end = grid->items + first[self->is_past_edge ? beyond : grid->columns + MIN (beyond, 0)];
    self->is_past_edge = !self->is_past_edge && beyond > 0;
    if (!self->is_past_edge) {
      self->row = self->row + 1 < grid->rows ? self->row + 1 : 0;
      self->rows_left--;
    }
  }
  return self->next != self->end;
}
