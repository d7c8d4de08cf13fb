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
  self->borderline =
      TEMPER_NEW (arena, TemperFound, n_things > TEMPER_MOST_PERCEPTS ? n_things : 0);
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
temper_attention_narrow (TemperAttention *self, TemperFound *found, int count)
{
  if (count <= TEMPER_MOST_PERCEPTS)
    return count;

  const double scale = rings_per_square_metre (found, count);
  int in_ring[N_RINGS] = { 0 };
  int last = 0;
  int n_inner = 0;
  int n_borderline = 0;

  for (int i = 0; i < count; i++)
    in_ring[(int)(found[i].square * scale)]++;
  for (int within = in_ring[0]; within < TEMPER_MOST_PERCEPTS;)
    within += in_ring[++last];
  for (int i = 0; i < count; i++) {
    const TemperFound one = found[i];
    const int ring = (int)(one.square * scale);
    if (ring == last)
      self->borderline[n_borderline++] = one;
    found[n_inner] = one;
    n_inner += ring < last;
  }
  qsort (self->borderline, n_borderline, sizeof *found, compare_by_distance);
  memcpy (found + n_inner, self->borderline, (TEMPER_MOST_PERCEPTS - n_inner) * sizeof *found);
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
