#include "experiment/training.h"

#include <math.h>
#include <nlopt.h>
#include <string.h>

#include "base/random.h"

#define STARTING_WEIGHT 0.7 /* at most, either way */
#define LARGEST_WEIGHT 1e6
#define WEIGHT_GRAIN 1e5 /* five decimals */

enum { REMEMBERED_STEPS = 40 };

typedef struct {
  nlopt_opt optimiser;
  const TemperLesson *lessons;
  int n_lessons;
  TemperFit *fit; /* holds the best weights so far */
  double least;
  TemperTrainingProgress progress;
  void *data;
  bool is_cancelled;
} Trainer;

static double
draw (guint64 seed, const char *stream, int row, int column)
{
  return temper_random (seed, temper_hash_text (stream), TEMPER_DRAW_CHOICE, row, column);
}

static TemperLesson *
draw_lessons (const TemperAmygdalaRules *rules, int count, guint64 seed, const char *stream)
{
  TemperLesson *lessons = g_new (TemperLesson, count);

  for (int i = 0; i < count; i++) {
    for (int input = 0; input < TEMPER_N_AMYGDALA_INPUTS; input++)
      lessons[i].inputs[input] = draw (seed, stream, i, input);

    const TemperAmygdalaResponse response = temper_amygdala_respond (rules, lessons[i].inputs);
    memcpy (lessons[i].outputs, response.outputs, sizeof response.outputs);
  }
  return lessons;
}

static double
root_mean (double sum_of_squares, int n_lessons)
{
  return sqrt (sum_of_squares / n_lessons / TEMPER_N_AMYGDALA_OUTPUTS);
}

/* RMS over all outputs, on samples that no training sees. */
static double
fresh_error (const TemperNetwork *network, const TemperAmygdalaRules *rules)
{
  TemperLesson *lessons = draw_lessons (rules, TEMPER_FRESH_SAMPLES, 0, "fresh");
  const double error = temper_network_error (network, lessons, TEMPER_FRESH_SAMPLES, NULL);

  g_free (lessons);
  return root_mean (error, TEMPER_FRESH_SAMPLES);
}

static double
take_step (unsigned n_weights, const double *weights, double *gradient, void *data)
{
  Trainer *self = data;
  const double error = temper_network_error (&(TemperNetwork){ self->fit->n_hidden, weights },
                                             self->lessons, self->n_lessons, gradient);

  if (error < self->least) {
    self->least = error;
    memcpy (self->fit->weights, weights, n_weights * sizeof *weights);
  }
  self->fit->n_steps++;
  if (self->progress && !self->is_cancelled)
    self->is_cancelled =
        !self->progress (self->fit->n_steps, root_mean (self->least, self->n_lessons), self->data);
  if (self->is_cancelled)
    nlopt_force_stop (self->optimiser);
  return error;
}

/* L-BFGS gives up when a line search fails. Starting again from the best often goes further. */
static void
descend (Trainer *self, int n_weights, int n_steps)
{
  double *weights = g_new (double, n_weights);
  double before = NAN;
  double reached = 0;

  nlopt_set_min_objective (self->optimiser, take_step, self);
  nlopt_set_vector_storage (self->optimiser, REMEMBERED_STEPS);
  while (!self->is_cancelled && self->fit->n_steps < n_steps && self->least != before) {
    before = self->least;
    memcpy (weights, self->fit->weights, n_weights * sizeof *weights);
    nlopt_set_maxeval (self->optimiser, n_steps - self->fit->n_steps);
    nlopt_optimize (self->optimiser, weights, &reached);
  }
  g_free (weights);
}

static void
finish (TemperFit *fit, int n_weights)
{
  for (int i = 0; i < n_weights; i++)
    fit->weights[i] =
        round (CLAMP (fit->weights[i], -LARGEST_WEIGHT, LARGEST_WEIGHT) * WEIGHT_GRAIN) /
        WEIGHT_GRAIN;
  fit->error = fresh_error (&(TemperNetwork){ fit->n_hidden, fit->weights }, &fit->rules);
}

TemperFit *
temper_train (const TemperAmygdalaRules *rules, const TemperTrainingPlan *plan,
              TemperTrainingProgress progress, void *data)
{
  const int n_weights = temper_network_count_weights (plan->n_hidden);
  TemperLesson *lessons = draw_lessons (rules, plan->n_samples, plan->seed, "lessons");
  TemperFit *fit = g_malloc (sizeof *fit + n_weights * sizeof *fit->weights);
  Trainer trainer = { nlopt_create (NLOPT_LD_LBFGS, n_weights),
                      lessons,
                      plan->n_samples,
                      fit,
                      INFINITY,
                      progress,
                      data };

  *fit = (TemperFit){ .rules = *rules, .n_hidden = plan->n_hidden };
  for (int i = 0; i < n_weights; i++)
    fit->weights[i] = STARTING_WEIGHT * (2 * draw (plan->seed, "weights", i, 0) - 1);
  if (trainer.optimiser)
    descend (&trainer, n_weights, plan->n_steps);
  nlopt_destroy (trainer.optimiser);
  g_free (lessons);
  if (trainer.is_cancelled || isinf (trainer.least))
    g_clear_pointer (&fit, g_free);
  else
    finish (fit, n_weights);
  return fit;
}
