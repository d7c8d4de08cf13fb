/* Which percepts an agent attends to, and in what order. Comparison sorts took most of a dense
 * herd's time, in branches that cannot be foreseen, so these count instead. */

#include "engine/world/attention.h"

#include <stdlib.h>
#include <string.h>

enum { N_RINGS = 256, WORD = 64, FEW = 10 };

void
temper_attention_init (TemperAttention *self, TemperArena *arena, int n_things)
{
  self->n_groups = n_things / (WORD * WORD) + 1;
  self->position = TEMPER_NEW (arena, int, n_things);
  self->marks = TEMPER_NEW (arena, guint64, n_things / WORD + 1);
  self->groups = TEMPER_NEW (arena, guint64, self->n_groups);
}

static int
compare_by_distance (const void *a, const void *b)
{
  const TemperFound *left = a;
  const TemperFound *right = b;

  if (left->square != right->square)
    return left->square < right->square ? -1 : 1;
  return left->percept.thing - right->percept.thing;
}

typedef struct {
  TemperFound items[2 * TEMPER_MOST_PERCEPTS];
  int count;
  bool has_overflowed;
} Shortlist;

/* In a heap all share one ring, and sorting them all would take minutes. */
static void
offer (Shortlist *self, const TemperFound *one)
{
  if (self->has_overflowed && compare_by_distance (one, &self->items[TEMPER_MOST_PERCEPTS - 1]) > 0)
    return;
  self->items[self->count++] = *one;
  if (self->count < (int)G_N_ELEMENTS (self->items))
    return;
  qsort (self->items, self->count, sizeof *one, compare_by_distance);
  self->count = TEMPER_MOST_PERCEPTS;
  self->has_overflowed = true;
}

/* The rings have equal areas, and the farthest thing lies in the last. */
static double
rings_per_square_metre (const TemperFound *found, int count)
{
  double farthest = TEMPER_TOLERANCE;

  for (int i = 0; i < count; i++)
    farthest = MAX (farthest, found[i].square);
  return (N_RINGS - 1) / farthest;
}

/* All in the inner rings are kept, so only the ring in which attention runs out needs sorting. */
int
temper_attention_narrow (TemperFound *found, int count)
{
  if (count <= TEMPER_MOST_PERCEPTS)
    return count;

  const double scale = rings_per_square_metre (found, count);
  int in_ring[N_RINGS] = { 0 };
  int last = 0;
  int n_inner = 0;
  Shortlist borderline;

  borderline.count = 0;
  borderline.has_overflowed = false;
  for (int i = 0; i < count; i++)
    in_ring[(int)(found[i].square * scale)]++;
  for (int within = in_ring[0]; within < TEMPER_MOST_PERCEPTS;)
    within += in_ring[++last];
  for (int i = 0; i < count; i++) {
    const TemperFound one = found[i];
    const int ring = (int)(one.square * scale);
    if (ring == last)
      offer (&borderline, &one);
    found[n_inner] = one;
    n_inner += ring < last;
  }
  qsort (borderline.items, borderline.count, sizeof *found, compare_by_distance);
  memcpy (found + n_inner, borderline.items, (TEMPER_MOST_PERCEPTS - n_inner) * sizeof *found);
  return TEMPER_MOST_PERCEPTS;
}

static void
sort_few (const TemperFound *found, int count, TemperPercept *restrict sorted)
{
  for (int i = 0; i < count; i++) {
    int rank = 0;
    for (int j = 0; j < count; j++)
      rank += found[j].percept.thing < found[i].percept.thing;
    sorted[rank] = found[i].percept;
  }
}

static int
take_lowest_bit (guint64 *word)
{
  const int bit = __builtin_ctzll (*word);

  *word &= *word - 1;
  return bit;
}

void
temper_attention_sort (TemperAttention *self, const TemperFound *found, int count,
                       TemperPercept *restrict sorted)
{
  if (count <= FEW) {
    sort_few (found, count, sorted);
    return;
  }
  for (int i = 0; i < count; i++) {
    const guint thing = (guint)found[i].percept.thing;
    self->position[thing] = i;
    self->marks[thing / WORD] |= (guint64)1 << thing % WORD;
    self->groups[thing / (WORD * WORD)] |= (guint64)1 << thing / WORD % WORD;
  }
  for (int group = 0; group < self->n_groups; group++) {
    while (self->groups[group] != 0) {
      const int word = group * WORD + take_lowest_bit (&self->groups[group]);
      while (self->marks[word] != 0)
        *sorted++ =
            found[self->position[word * WORD + take_lowest_bit (&self->marks[word])]].percept;
    }
  }
}
