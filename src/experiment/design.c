#include "experiment/design.h"

#include <string.h>

#include "base/i18n.h"
#include "experiment/decimal.h"
#include "experiment/sampling.h"

G_STATIC_ASSERT (2 * TEMPER_MOST_FACTORS <= TEMPER_MOST_DIMENSIONS);

TemperDesign *
temper_design_new (void)
{
  TemperDesign *self = g_new0 (TemperDesign, 1);

  self->n_seeds = 1;
  return self;
}

TemperDesign *
temper_design_copy (const TemperDesign *self)
{
  TemperDesign *copy = g_memdup2 (self, sizeof *self);

  for (int i = 0; i < self->n_factors; i++)
    copy->factors[i].path = g_strdup (self->factors[i].path);
  return copy;
}

void
temper_design_free (TemperDesign *self)
{
  for (int i = 0; i < self->n_factors; i++)
    g_free (self->factors[i].path);
  g_free (self);
}

bool
temper_design_add (TemperDesign *self, const char *path, double low, double high, int count)
{
  if (self->n_factors == TEMPER_MOST_FACTORS)
    return false;
  self->factors[self->n_factors++] = (TemperFactor){ g_strdup (path), low, high, count };
  return true;
}

void
temper_design_remove (TemperDesign *self, int factor)
{
  g_free (self->factors[factor].path);
  self->n_factors--;
  memmove (self->factors + factor, self->factors + factor + 1,
           (gsize)(self->n_factors - factor) * sizeof *self->factors);
}

const char *
temper_design_kind_name (TemperDesignKind kind)
{
  return temper_setting_info (TEMPER_SETTING_DESIGN)->choices[kind];
}

bool
temper_design_kind_find (const char *name, TemperDesignKind *kind)
{
  double number = 0;
  g_autofree char *problem = temper_setting_parse (TEMPER_SETTING_DESIGN, name, &number);

  if (!problem)
    *kind = (TemperDesignKind)number;
  return !problem;
}

bool
temper_design_has_sensitivity (const TemperDesign *self)
{
  return self->kind == TEMPER_DESIGN_MORRIS || self->kind == TEMPER_DESIGN_SOBOL;
}

int
temper_design_block_size (const TemperDesign *self)
{
  if (!temper_design_has_sensitivity (self))
    return 1;
  return self->n_factors + (self->kind == TEMPER_DESIGN_SOBOL ? 2 : 1);
}

int
temper_design_samples (const TemperDesign *self)
{
  static const int defaults[] = {
    [TEMPER_DESIGN_LATIN] = 100, [TEMPER_DESIGN_MORRIS] = 20, [TEMPER_DESIGN_SOBOL] = 512
  };

  return self->n_samples > 0 && self->kind != TEMPER_DESIGN_GRID ? self->n_samples
                                                                 : defaults[self->kind];
}

double
temper_design_count_points (const TemperDesign *self)
{
  double count = 1;

  if (self->kind != TEMPER_DESIGN_GRID)
    return (double)temper_design_samples (self) * temper_design_block_size (self);
  for (int i = 0; i < self->n_factors; i++)
    count *= self->factors[i].count;
  return count;
}

double
temper_design_count_runs (const TemperDesign *self)
{
  return temper_design_count_points (self) * self->n_seeds;
}

double
temper_factor_settle (const TemperFactor *self, double value)
{
  return temper_as_printed (temper_clamp (self->is_whole ? round (value) : value,
                                          fmin (self->low, self->high),
                                          fmax (self->low, self->high)));
}

/* The ends are exact, and what should be 0 is not 1e-17. */
static double
level_at (const TemperFactor *factor, double share)
{
  const double value = factor->low * (1 - share) + factor->high * share;
  const bool is_noise = share > 0 && share < 1 && fabs (value) < 1e-13 * fabs (factor->low);

  return temper_factor_settle (factor, is_noise ? 0 : value);
}

/* Each whole number gets an equal share. Others get only the digits that tell samples apart. */
static double
sample_at (const TemperFactor *factor, double share, int n_samples)
{
  const double width = factor->high - factor->low;

  if (factor->is_whole)
    return factor->low + floor (share * (width + 1));
  return temper_factor_settle (
      factor,
      temper_round_to (factor->low + share * width, temper_decade_of (width / n_samples / 1000)));
}

static double
grid_value (const TemperDesign *self, int point, int index)
{
  const TemperFactor *factor = &self->factors[index];

  for (int later = index + 1; later < self->n_factors; later++)
    point /= self->factors[later].count;
  return level_at (factor, (double)(point % factor->count) / MAX (factor->count - 1, 1));
}

/* A block of Sobol's is a point A, a point B, and then A with each factor in turn taken from B. */
static double
value_at (const TemperDesign *self, int point, int index)
{
  const TemperFactor *factor = &self->factors[index];
  const int n_samples = temper_design_samples (self);
  const int block = point / temper_design_block_size (self);
  const int within = point % temper_design_block_size (self);

  switch (self->kind) {
  case TEMPER_DESIGN_LATIN:
    return sample_at (factor, temper_sample_latin (point, n_samples, index), n_samples);
  case TEMPER_DESIGN_MORRIS:
    return level_at (factor, temper_sample_morris (block, within, index, self->n_factors));
  case TEMPER_DESIGN_SOBOL:
    return sample_at (factor,
                      temper_sample_sobol (block, 2 * index + (within == 1 || within == index + 2)),
                      n_samples);
  default:
    return grid_value (self, point, index);
  }
}

void
temper_design_point (const TemperDesign *self, int point, double *values)
{
  for (int i = 0; i < self->n_factors; i++)
    values[i] = value_at (self, point, i);
}

char **
temper_design_overrides (const TemperDesign *self, const double *values)
{
  char **overrides = g_new0 (char *, self->n_factors + 1);

  for (int i = 0; i < self->n_factors; i++)
    overrides[i] = g_strconcat (self->factors[i].path, "=", temper_digits (values[i]).text, NULL);
  return overrides;
}

TemperModel *
temper_design_load (const TemperDesign *self, const double *values, const TemperSubject *subject,
                    TemperDiagnostics *diagnostics)
{
  g_auto (GStrv) overrides = temper_design_overrides (self, values);

  return temper_subject_load (subject, (const char *const *)overrides, diagnostics);
}

void
temper_design_report_run (const TemperDesign *self, const double *values, int seed,
                          TemperDiagnostics *diagnostics)
{
  g_auto (GStrv) overrides = temper_design_overrides (self, values);
  g_autofree char *point = g_strjoinv (", ", overrides);

  if (self->n_factors == 0)
    temper_error_at (diagnostics, (TemperPlace){ 0 }, _ ("The run with seed %d stopped."), seed);
  else
    temper_error_at (diagnostics, (TemperPlace){ 0 }, _ ("The run with seed %d and %s stopped."),
                     seed, point);
}
