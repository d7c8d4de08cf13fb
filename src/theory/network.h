#pragma once

#include "theory/amygdala.h"

/* The network that stands in for the fuzzy amygdala: one hidden layer, and tanh at every unit.
 * Inputs and outputs run from 0 to 1 outside it, and from -1 to 1 inside.
 *
 * The weights are a row for each hidden unit (its bias, one from each input, one to each output),
 * and then the outputs' biases. */

enum {
  TEMPER_MOST_HIDDEN_UNITS = 256,
  TEMPER_WEIGHTS_PER_UNIT = 1 + TEMPER_N_AMYGDALA_INPUTS + TEMPER_N_AMYGDALA_OUTPUTS,
};

typedef struct {
  int n_hidden;
  const double *weights;
} TemperNetwork;

typedef struct {
  double inputs[TEMPER_N_AMYGDALA_INPUTS];
  double outputs[TEMPER_N_AMYGDALA_OUTPUTS];
} TemperLesson;

static inline int
temper_network_count_weights (int n_hidden)
{
  return n_hidden * TEMPER_WEIGHTS_PER_UNIT + TEMPER_N_AMYGDALA_OUTPUTS;
}

void temper_network_respond (const TemperNetwork *self,
                             const double inputs[TEMPER_N_AMYGDALA_INPUTS],
                             double outputs[TEMPER_N_AMYGDALA_OUTPUTS]);

/* The sum of the squared errors. Unless gradient is NULL, it gets the slope along each weight. */
double temper_network_error (const TemperNetwork *self, const TemperLesson *lessons, int n_lessons,
                             double *gradient);
