#pragma once

/* A Mamdani system with two inputs and one output: min for "and", max for "or", and the centroid.
 *
 * An input with two sets runs from 0 to 1: LOW is 1 - x and HIGH is x. One with three, like the
 * output, runs from -1 to 1: L, M and H are triangles of half-width 1 about -1, 0 and 1. */

typedef enum { TEMPER_FUZZY_L, TEMPER_FUZZY_M, TEMPER_FUZZY_H, TEMPER_N_FUZZY_SETS } TemperFuzzySet;

/* Each cell is a rule: if the one input is in the row's set and the other in the column's, then
 * the output is in the cell's. */
typedef struct {
  int n_rows, n_columns; /* 2 or 3 */
  TemperFuzzySet cells[TEMPER_N_FUZZY_SETS][TEMPER_N_FUZZY_SETS];
} TemperFuzzyTable;

typedef struct {
  double strengths[TEMPER_N_FUZZY_SETS][TEMPER_N_FUZZY_SETS]; /* of each rule, from 0 to 1 */
  double output;
} TemperFuzzyFiring;

/* The exact centroid of L, M and H cut off at these heights, of which one must be above 0. */
double temper_fuzzy_centroid (double low, double medium, double high);

void temper_fuzzy_fire (const TemperFuzzyTable *table, double row, double column,
                        TemperFuzzyFiring *firing);
