#include "bench/baseline.h"

#include <string.h>

#include "theory/flocking.h"

typedef struct {
  TemperVec place, velocity;
} Bird;

/* Birds in the order of their squares, each square as wide as they can see. */
typedef struct {
  double side;
  int across, count;
  int *starts;
  Bird *birds;
} Sky;

static int
square_of (const Sky *sky, TemperVec place)
{
  const double per_metre = sky->across / sky->side;

  return MIN ((int)(place.y * per_metre), sky->across - 1) * sky->across +
         MIN ((int)(place.x * per_metre), sky->across - 1);
}

static void
sort_into (Sky *sky, const Bird *birds)
{
  const int n_squares = sky->across * sky->across;

  memset (sky->starts, 0, sizeof (int) * (n_squares + 1));
  for (int i = 0; i < sky->count; i++)
    sky->starts[square_of (sky, birds[i].place)]++;
  for (int i = 0; i < n_squares; i++)
    sky->starts[i + 1] += sky->starts[i];
  for (int i = 0; i < sky->count; i++)
    sky->birds[--sky->starts[square_of (sky, birds[i].place)]] = birds[i];
}

static double
fold (double value, double low, double side)
{
  return value < low ? value + side : value >= low + side ? value - side : value;
}

static int
neighbour (int index, int shift, int across)
{
  return index + shift < 0 ? across - 1 : index + shift == across ? 0 : index + shift;
}

static Bird
fly (const Sky *sky, const Bird *bird)
{
  static const TemperFlockRules rules = { 0.03, 0.015, 0.05, 1 };
  const int home = square_of (sky, bird->place);
  TemperFlockSum sum = { 0 };

  for (int near = 0; near < 9; near++) {
    const int square = neighbour (home / sky->across, near / 3 - 1, sky->across) * sky->across +
                       neighbour (home % sky->across, near % 3 - 1, sky->across);
    for (const Bird *other = sky->birds + sky->starts[square];
         other < sky->birds + sky->starts[square + 1]; other++) {
      const TemperVec offset = { fold (other->place.x - bird->place.x, -sky->side / 2, sky->side),
                                 fold (other->place.y - bird->place.y, -sky->side / 2, sky->side) };
      if (other != bird && temper_vec_dot (offset, offset) <= BENCH_SIGHT * BENCH_SIGHT)
        temper_flock_add (&sum, &rules, offset, other->velocity);
    }
  }

  const TemperVec velocity = temper_vec_unit (
      temper_vec_add (bird->velocity, temper_flock_acceleration (&sum)), bird->velocity);
  return (Bird){ { fold (bird->place.x + velocity.x, 0, sky->side),
                   fold (bird->place.y + velocity.y, 0, sky->side) },
                 velocity };
}

double
bench_baseline_flock (int count)
{
  const double side = sqrt (count / BENCH_DENSITY);
  const int across = (int)(side / BENCH_SIGHT);
  g_autoptr (GRand) luck = g_rand_new_with_seed (1);
  g_autofree Bird *birds = g_new (Bird, count);
  g_autofree Bird *sorted = g_new (Bird, count);
  g_autofree int *starts = g_new (int, across *across + 1);
  Sky sky = { side, across, count, starts, sorted };
  double total = 0;

  for (int i = 0; i < count; i++)
    birds[i] = (Bird){ { side * g_rand_double (luck), side * g_rand_double (luck) },
                       temper_direction (360 * g_rand_double (luck)) };
  for (int step = 0; step < BENCH_STEPS; step++) {
    sort_into (&sky, birds);
    for (int i = 0; i < count; i++)
      birds[i] = fly (&sky, &sorted[i]);
  }
  for (int i = 0; i < count; i++)
    total += birds[i].place.x;
  return total;
}
