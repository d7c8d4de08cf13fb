#include "experiment/probes.h"

typedef struct {
  double value;
  bool was_true;
} Tally;

struct TemperProbes {
  const TemperModel *model;
  gint64 *decided_at; /* by expectation: when it came true or was broken, or -1 */
  Tally *tallies;     /* by measure */
  gint64 n_ticks;
};

TemperProbes *
temper_probes_new (const TemperModel *model)
{
  TemperProbes *self = g_new (TemperProbes, 1);

  *self = (TemperProbes){ model, g_new (gint64, model->n_expectations + 1),
                          g_new0 (Tally, model->n_measures + 1), 0 };
  for (int i = 0; i < model->n_expectations; i++)
    self->decided_at[i] = -1;
  for (int i = 0; i < model->n_measures; i++)
    if (model->measures[i].how == TEMPER_SETTING_FIRST ||
        model->measures[i].how == TEMPER_SETTING_PEAK)
      self->tallies[i].value = NAN;
  return self;
}

void
temper_probes_free (TemperProbes *self)
{
  g_free (self->decided_at);
  g_free (self->tallies);
  g_free (self);
}

static bool
is_true (double value)
{
  return !temper_equal (value, 0);
}

/* "After" means at a later tick, so the order of the expectations in the file decides nothing. */
bool
temper_probes_is_in_turn (const TemperProbes *self, int expectation, gint64 tick)
{
  const int after = self->model->expectations[expectation].after;

  return after == TEMPER_NONE || (self->decided_at[after] >= 0 && self->decided_at[after] < tick);
}

static void
observe_expectation (TemperProbes *self, TemperSim *sim, int index)
{
  const TemperProbe *probe = &self->model->expectations[index];
  const gint64 tick = temper_sim_tick (sim);

  if (self->decided_at[index] >= 0 || tick < probe->first_tick || tick > probe->last_tick ||
      !temper_probes_is_in_turn (self, index, tick))
    return;
  if (is_true (temper_sim_evaluate (sim, probe->expr).number) !=
      (probe->how == TEMPER_SETTING_ALWAYS))
    self->decided_at[index] = tick;
}

static void
observe_measure (Tally *tally, TemperSim *sim, const TemperProbe *probe)
{
  const double value = temper_sim_evaluate (sim, probe->expr).number;

  switch (probe->how) {
  case TEMPER_SETTING_FIRST:
    tally->value = isnan (tally->value) && is_true (value) ? temper_sim_time (sim) : tally->value;
    break;
  case TEMPER_SETTING_SHARE:
    tally->value += is_true (value);
    break;
  case TEMPER_SETTING_ONSETS:
    tally->value += is_true (value) && !tally->was_true;
    break;
  case TEMPER_SETTING_PEAK:
    tally->value = fmax (tally->value, value);
    break;
  case TEMPER_SETTING_MEAN:
    tally->value += value;
    break;
  default:
    tally->value = value;
  }
  tally->was_true = is_true (value);
}

void
temper_probes_observe_expectations (TemperProbes *self, TemperSim *sim)
{
  for (int i = 0; i < self->model->n_expectations; i++)
    observe_expectation (self, sim, i);
}

void
temper_probes_observe_measures (TemperProbes *self, TemperSim *sim)
{
  for (int i = 0; i < self->model->n_measures; i++)
    observe_measure (&self->tallies[i], sim, &self->model->measures[i]);
  self->n_ticks++;
}

bool
temper_probes_is_met (const TemperProbes *self, int expectation)
{
  const TemperProbe *probe = &self->model->expectations[expectation];

  if (probe->after != TEMPER_NONE && self->decided_at[probe->after] < 0)
    return false;
  return (self->decided_at[expectation] >= 0) == (probe->how == TEMPER_SETTING_EVENTUALLY);
}

gint64
temper_probes_decided_at (const TemperProbes *self, int expectation)
{
  return self->decided_at[expectation];
}

double
temper_probes_measure (const TemperProbes *self, int measure)
{
  const TemperSetting how = self->model->measures[measure].how;
  const double value = self->tallies[measure].value;

  return how == TEMPER_SETTING_SHARE || how == TEMPER_SETTING_MEAN ? value / (double)self->n_ticks
                                                                   : value;
}
