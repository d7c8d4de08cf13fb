#include "theory/fuzzy.h"

#include "base/maths.h"

static double
membership (int n_sets, int set, double x)
{
  if (n_sets == 2)
    return set == 0 ? 1 - x : x;
  return MAX (0, 1 - fabs (x - (set - 1)));
}

/* Of a triangle cut off at a height. */
static double
area (double height)
{
  return height * (2 - height);
}

/* What two neighbouring cut triangles share, which lies midway between their peaks. */
static double
overlap (double height, double other_height)
{
  const double lower = MIN (MIN (height, other_height), 0.5);

  return lower * (1 - lower);
}

double
temper_fuzzy_centroid (double low, double medium, double high)
{
  const double below = overlap (low, medium);
  const double above = overlap (medium, high);

  return (area (high) - area (low) - (above - below) / 2) /
         (area (low) + area (medium) + area (high) - below - above);
}

TemperFuzzyFiring
temper_fuzzy_fire (const TemperFuzzyTable *table, double row, double column)
{
  TemperFuzzyFiring firing = { 0 };
  double heights[TEMPER_N_FUZZY_SETS] = { 0 };

  for (int i = 0; i < table->n_rows; i++) {
    for (int j = 0; j < table->n_columns; j++) {
      const double strength =
          MIN (membership (table->n_rows, i, row), membership (table->n_columns, j, column));
      firing.strengths[i][j] = strength;
      heights[table->cells[i][j]] = MAX (heights[table->cells[i][j]], strength);
    }
  }
  firing.output = temper_fuzzy_centroid (heights[TEMPER_FUZZY_L], heights[TEMPER_FUZZY_M],
                                         heights[TEMPER_FUZZY_H]);
  return firing;
}
