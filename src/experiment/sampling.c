#include "experiment/sampling.h"

#include <pthread.h>
#include <stdbool.h>

#include "base/random.h"

enum { N_BITS = 32, N_ROUNDS = 6 };

double
temper_sample_uniform (const char *purpose, guint64 stream, guint64 draw)
{
  return temper_random (0, temper_hash_text (purpose), TEMPER_DRAW_CHOICE, stream, draw);
}

static guint32
random_bits (const char *purpose, guint64 stream, guint64 draw)
{
  return (guint32)(temper_sample_uniform (purpose, stream, draw) * 0x1p32);
}

/* A Feistel network permutes the numbers below a power of four; it is applied until the number is
 * below the count again. */
static int
permute (int number, int count, int stream)
{
  const guint half = (g_bit_storage ((gulong)count) + 1) / 2;
  const guint32 mask = (1U << half) - 1;
  guint32 word = (guint32)number;

  do {
    for (guint64 round = 0; round < N_ROUNDS; round++) {
      const guint32 right = word & mask;
      const guint32 noise = random_bits ("permutation", (guint64)stream, round << N_BITS | right);
      word = right << half | ((word >> half ^ noise) & mask);
    }
  } while (word >= (guint32)count);
  return (int)word;
}

/* It keeps off the edges of its slice, so that rounding cannot move it to the next. */
double
temper_sample_latin (int point, int n_points, int dimension)
{
  const double within = temper_sample_uniform ("latin", (guint64)dimension, (guint64)point);

  return (permute (point, n_points, dimension) + 0.001 + 0.998 * within) / n_points;
}

/* Whether the powers of x run through every remainder but 0. A bit is a coefficient. */
static bool
is_primitive (guint32 polynomial, int degree)
{
  guint32 power = 1;
  guint32 order = 0;

  do {
    power <<= 1;
    power ^= power >> degree ? polynomial : 0;
    order++;
  } while (power != 1);
  return order == (1U << degree) - 1;
}

/* Sobol's recurrence. Any odd starting numbers keep the sequence's guarantee, so they are drawn. */
static void
fill_directions (guint32 *directions, guint32 polynomial, int degree)
{
  for (int bit = 0; bit < degree; bit++)
    directions[bit] = (random_bits ("direction", polynomial, (guint64)bit) | 1)
                      << (N_BITS - 1 - bit);
  for (int bit = degree; bit < N_BITS; bit++) {
    directions[bit] = directions[bit - degree] >> degree;
    for (int back = 1; back <= degree; back++)
      directions[bit] ^= polynomial >> (degree - back) & 1 ? directions[bit - back] : 0;
  }
}

static guint32 all_directions[TEMPER_MOST_DIMENSIONS][N_BITS];

static void
find_directions (void)
{
  for (int bit = 0; bit < N_BITS; bit++)
    all_directions[0][bit] = 1U << (N_BITS - 1 - bit);
  for (guint32 polynomial = 3, dimension = 1; dimension < TEMPER_MOST_DIMENSIONS; polynomial += 2) {
    const int degree = (int)g_bit_storage (polynomial) - 1;
    if (is_primitive (polynomial, degree))
      fill_directions (all_directions[dimension++], polynomial, degree);
  }
}

double
temper_sample_sobol (int point, int dimension)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  guint32 word = random_bits ("shift", (guint64)dimension, 0);

  pthread_once (&once, find_directions);
  for (int bit = 0; point >> bit; bit++)
    word ^= point >> bit & 1 ? all_directions[dimension][bit] : 0;
  return word * 0x1p-32;
}

int
temper_sample_morris_step (int trajectory, int dimension, int n_dimensions)
{
  const double own = temper_sample_uniform ("order", (guint64)trajectory, (guint64)dimension);
  int step = 0;

  for (int other = 0; other < n_dimensions; other++)
    step += temper_sample_uniform ("order", (guint64)trajectory, (guint64)other) < own;
  return step;
}

double
temper_sample_morris (int trajectory, int n_steps, int dimension, int n_dimensions)
{
  const int level = (int)(random_bits ("level", (guint64)trajectory, (guint64)dimension) % 4);
  const bool has_moved = temper_sample_morris_step (trajectory, dimension, n_dimensions) < n_steps;

  return (has_moved ? (level + 2) % 4 : level) / 3.0;
}
