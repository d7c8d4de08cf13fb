#include "theory/network.h"

#include <string.h>

#include "base/maths.h"

enum {
  N_INPUTS = TEMPER_N_AMYGDALA_INPUTS,
  N_OUTPUTS = TEMPER_N_AMYGDALA_OUTPUTS,
  BIAS = 0,
  FROM_INPUTS = 1,
  TO_OUTPUTS = 1 + N_INPUTS,
};

typedef struct {
  double inputs[N_INPUTS], hidden[TEMPER_MOST_HIDDEN_UNITS], outputs[N_OUTPUTS];
} Activity;

static gsize
row_of (int unit)
{
  return (gsize)unit * TEMPER_WEIGHTS_PER_UNIT;
}

/* A loop for each layer, so that the processor can work on several units at once. */
static void
feed_forward (const TemperNetwork *self, const double *inputs, Activity *activity)
{
  for (int i = 0; i < N_INPUTS; i++)
    activity->inputs[i] = 2 * inputs[i] - 1;
  for (int unit = 0; unit < self->n_hidden; unit++) {
    const double *row = self->weights + row_of (unit);
    double sum = row[BIAS];
    for (int i = 0; i < N_INPUTS; i++)
      sum += row[FROM_INPUTS + i] * activity->inputs[i];
    activity->hidden[unit] = sum;
  }
  for (int unit = 0; unit < self->n_hidden; unit++)
    activity->hidden[unit] = temper_tanh (activity->hidden[unit]);
  for (int i = 0; i < N_OUTPUTS; i++) {
    double sum = self->weights[row_of (self->n_hidden) + i];
    for (int unit = 0; unit < self->n_hidden; unit++)
      sum += self->weights[row_of (unit) + TO_OUTPUTS + i] * activity->hidden[unit];
    activity->outputs[i] = temper_tanh (sum);
  }
}

void
temper_network_respond (const TemperNetwork *self, const double inputs[TEMPER_N_AMYGDALA_INPUTS],
                        double outputs[TEMPER_N_AMYGDALA_OUTPUTS])
{
  Activity activity;

  feed_forward (self, inputs, &activity);
  for (int i = 0; i < N_OUTPUTS; i++)
    outputs[i] = (activity.outputs[i] + 1) / 2;
}

/* The slopes are those of the error along each output unit's sum. */
static void
propagate_back (const TemperNetwork *self, const Activity *activity, const double *restrict slopes,
                double *restrict gradient)
{
  for (int unit = 0; unit < self->n_hidden; unit++) {
    const double hidden = activity->hidden[unit];
    double *row = gradient + row_of (unit);
    double slope = 0;
    for (int i = 0; i < N_OUTPUTS; i++) {
      slope += slopes[i] * self->weights[row_of (unit) + TO_OUTPUTS + i];
      row[TO_OUTPUTS + i] += slopes[i] * hidden;
    }
    slope *= 1 - hidden * hidden;
    row[BIAS] += slope;
    for (int i = 0; i < N_INPUTS; i++)
      row[FROM_INPUTS + i] += slope * activity->inputs[i];
  }
  for (int i = 0; i < N_OUTPUTS; i++)
    gradient[row_of (self->n_hidden) + i] += slopes[i];
}

double
temper_network_error (const TemperNetwork *self, const TemperLesson *lessons, int n_lessons,
                      double *gradient)
{
  Activity activity;
  double sum = 0;

  if (gradient)
    memset (gradient, 0, temper_network_count_weights (self->n_hidden) * sizeof *gradient);
  for (int lesson = 0; lesson < n_lessons; lesson++) {
    double slopes[N_OUTPUTS];
    feed_forward (self, lessons[lesson].inputs, &activity);
    for (int i = 0; i < N_OUTPUTS; i++) {
      const double output = activity.outputs[i];
      const double miss = (output + 1) / 2 - lessons[lesson].outputs[i];
      sum += miss * miss;
      slopes[i] = miss * (1 - output * output);
    }
    if (gradient)
      propagate_back (self, &activity, slopes, gradient);
  }
  return sum;
}
