#include "engine/world/grid.h"

#include <string.h>

enum {
  FEW = 16, /* for so few, one square is fastest */
  BATCH = 8,
};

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
  self->squares = TEMPER_NEW (arena, int, n_items);
  self->found = TEMPER_NEW (arena, int, n_items + BATCH);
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
    self->squares[i] = square_of (self, bodies[i].place);
  for (int i = 0; i < self->n_items; i++)
    self->first[self->squares[i]]++;
  for (int i = 1; i <= n_squares; i++)
    self->first[i] += self->first[i - 1];
  for (int i = self->n_items - 1; i >= 0; i--)
    self->items[--self->first[self->squares[i]]] = (TemperGridItem){ bodies[i].place, i };
}

/* The squares along one axis that a span covers, given in squares. */
static inline TemperRange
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
  return (TemperRange){ first - size * ((first >= size) + (first >= 2 * size)), MIN (count, size) };
}

/* It writes whole batches, since a loop whose short length cannot be foreseen costs far more. */
static inline int *
list_span (int *restrict list, int from, int to)
{
  int done = 0;

  do {
    for (int i = 0; i < BATCH; i++)
      list[done + i] = from + done + i;
    done += BATCH;
  } while (done < to - from);
  return list + (to - from);
}

int
temper_grid_find (const TemperGrid *self, TemperVec centre, double radius)
{
  const bool wraps = self->ground->wraps;
  const double reach = radius + 2 * TEMPER_TOLERANCE;
  const TemperRange columns = cover ((centre.x - reach) * self->per_metre_x,
                                     (centre.x + reach) * self->per_metre_x, self->columns, wraps);
  const TemperRange rows = cover ((centre.y - reach) * self->per_metre_y,
                                  (centre.y + reach) * self->per_metre_y, self->rows, wraps);
  const int beyond = columns.first + columns.count - self->columns;
  int *end = self->found;

  for (int i = 0, row = rows.first; i < rows.count; i++) {
    const int *first = self->first + (gssize)row * self->columns;

    end = list_span (end, first[columns.first], first[self->columns + MIN (beyond, 0)]);
    if (beyond > 0)
      end = list_span (end, first[0], first[beyond]);
    row = row + 1 < self->rows ? row + 1 : 0;
  }
  return (int)(end - self->found);
}
