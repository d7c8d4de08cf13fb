#include "theory/fuzzy.h"

#include "base/maths.h"

typedef struct {
  double of[TEMPER_N_FUZZY_SETS];
} Memberships;

static inline double
triangle (double x, double peak)
{
  const double height = 1 - fabs (x - peak);

  /* The greater of that and 0, without a branch that could not be foreseen. */
  return (height + fabs (height)) / 2;
}

static inline Memberships
memberships (int n_sets, double x)
{
  if (n_sets == 2)
    return (Memberships){ { 1 - x, x, 0 } };
  return (Memberships){ { triangle (x, -1), triangle (x, 0), triangle (x, 1) } };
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
  const double lower = MIN (height, other_height);

  return lower < 0.5 ? lower * (1 - lower) : 0.25;
}

double
temper_fuzzy_centroid (double low, double medium, double high)
{
  const double below = overlap (low, medium);
  const double above = overlap (medium, high);

  return (area (high) - area (low) - (above - below) / 2) /
         (area (low) + area (medium) + area (high) - below - above);
}

void
temper_fuzzy_fire (const TemperFuzzyTable *table, double row, double column,
                   TemperFuzzyFiring *firing)
{
  const Memberships in_row = memberships (table->n_rows, row);
  const Memberships in_column = memberships (table->n_columns, column);
  double heights[TEMPER_N_FUZZY_SETS] = { 0 };

  *firing = (TemperFuzzyFiring){ 0 };
  for (int i = 0; i < table->n_rows; i++) {
    for (int j = 0; j < table->n_columns; j++) {
      const double strength = MIN (in_row.of[i], in_column.of[j]);
      firing->strengths[i][j] = strength;
      heights[table->cells[i][j]] = MAX (heights[table->cells[i][j]], strength);
    }
  }
  firing->output = temper_fuzzy_centroid (heights[TEMPER_FUZZY_L], heights[TEMPER_FUZZY_M],
                                          heights[TEMPER_FUZZY_H]);
}
