/* How high each gauge can get, and thresholds that lie higher. */

#include "base/i18n.h"
#include "insight/lint/linter.h"
#include "model/amygdala.h"
#include "model/repertoire.h"

static double
value_of (const TemperLinter *self, TemperSlot slot)
{
  return temper_linter_slot_span (self, slot).high;
}

static bool
is_retuned (const TemperLinter *self, const TemperPart *part)
{
  for (int i = 0; i < part->n_slots && part->path; i++)
    if (temper_linter_is_changed (
            self, part, temper_setting_name (self->blueprint->slots[part->first_slot + i].setting)))
      return true;
  return false;
}

/* By a body, an amygdala, a will, a mood or a change of its settings. */
static bool
is_driven_otherwise (const TemperLinter *self, int index)
{
  const TemperBlueprint *blueprint = self->blueprint;
  const TemperGauge *gauge = &blueprint->gauges[index];

  for (int i = 0; blueprint->amygdala && i < TEMPER_N_AMYGDALA_OUTPUTS; i++)
    if (blueprint->amygdala->gauges[i] == index)
      return true;
  for (int i = 0; blueprint->repertoire && i < blueprint->repertoire->n_wills; i++)
    if (blueprint->repertoire->wills[i].gauge == index)
      return true;
  return gauge->urge != TEMPER_NONE || blueprint->mood || is_retuned (self, gauge->part) ||
         (gauge->is_need && value_of (self, gauge->growth) > 0);
}

/* What can come to a gauge: amounts in all, and a steady rate. */
typedef struct {
  double amount, rate;
  bool is_caught;
} Stimuli;

static void
add_trigger (const TemperLinter *self, const TemperTrigger *trigger, Stimuli *stimuli)
{
  const TemperSpan when = temper_linter_span (self, trigger->when);
  const double amount = fmax (value_of (self, trigger->amount), 0);
  const double rate = fmax (value_of (self, trigger->rate), 0);
  const bool is_single = trigger->each_kind == TEMPER_NONE;

  if (is_retuned (self, trigger->part) ||
      (amount > 0 && !(is_single && temper_span_is_true (when))) || (rate > 0 && !is_single))
    stimuli->amount = INFINITY;
  stimuli->amount += amount;
  stimuli->rate += rate;
}

/* By gauge, as a new array. */
static Stimuli *
sum_stimuli (const TemperLinter *self)
{
  const TemperBlueprint *blueprint = self->blueprint;
  Stimuli *stimuli = g_new0 (Stimuli, blueprint->n_gauges + 1);

  for (int i = 0; i < blueprint->n_triggers; i++)
    if (blueprint->triggers[i].gauge != TEMPER_NONE)
      add_trigger (self, &blueprint->triggers[i], &stimuli[blueprint->triggers[i].gauge]);
  for (int i = 0; i < blueprint->n_appraisals; i++)
    stimuli[blueprint->appraisals[i].gauge].amount = INFINITY;
  for (int i = 0; i < blueprint->n_contagions; i++)
    stimuli[blueprint->contagions[i].gauge].is_caught = true;
  return stimuli;
}

/* How far a steady gain, for each second, can lift a gauge against its decay. */
static double
lift_of (const TemperLinter *self, const TemperGauge *gauge, double gain)
{
  const double step = self->model->step;
  const double decay =
      gauge->is_need ? -value_of (self, gauge->growth) : value_of (self, gauge->decay);

  if (gain == 0)
    return 0;
  if (gauge->is_exponential && decay > 0)
    return gain * step / (1 - temper_exp (-decay * step));
  return gain <= decay ? gain * step : INFINITY;
}

static double
ceiling_of (const TemperLinter *self, int index, Stimuli stimuli)
{
  const TemperGauge *gauge = &self->blueprint->gauges[index];
  g_autofree char *key = temper_name_fold (gauge->part->name);

  if (!gauge->is_enabled)
    return 0;
  if (stimuli.is_caught || is_driven_otherwise (self, index))
    return 1;

  const double rise = gauge->is_need ? 1 : value_of (self, gauge->rise);
  const double rest =
      fmax (value_of (self, gauge->start), gauge->is_need ? 0 : value_of (self, gauge->base));
  const int raising = GPOINTER_TO_INT (g_hash_table_lookup (self->raised, key));
  if (raising == TEMPER_ELEMENT_SET || (raising == TEMPER_ELEMENT_STIR && rise > 0))
    return 1;
  if (rise == 0)
    return rest;

  const double *stirred = g_hash_table_lookup (self->stirred, key);
  stimuli.amount += stirred ? *stirred : 0;
  return fmin (rest + rise * stimuli.amount + lift_of (self, gauge, rise * stimuli.rate), 1);
}

void
temper_linter_find_ceilings (TemperLinter *self, double *ceilings)
{
  Stimuli *stimuli = sum_stimuli (self);

  for (int i = 0; i < self->blueprint->n_gauges; i++)
    ceilings[i] = ceiling_of (self, i, stimuli[i]);
  g_free (stimuli);
}

static const char *
mend_for (const TemperLinter *self, const TemperGauge *gauge)
{
  if (gauge->is_need)
    return _ ("Give it a “rate”, or lower the threshold.");
  if (value_of (self, gauge->rise) == 0)
    return _ ("Its “rise” is 0: raise that, or lower the threshold.");
  return _ ("Stir it more, by a concern or a plan, or lower the threshold.");
}

/* A threshold that nobody chose and nothing tests does no harm. */
static char *
judge_threshold (const TemperLinter *self, int index)
{
  const TemperGauge *gauge = &self->blueprint->gauges[index];
  const TemperSlotInfo *threshold = &self->blueprint->slots[gauge->threshold];
  g_autofree char *key = temper_name_fold (gauge->part->name);

  if (!gauge->is_enabled || temper_at_least (self->ceilings[index], threshold->value) ||
      (threshold->origin == TEMPER_ORIGIN_DEFAULT && !g_hash_table_contains (self->tested, key)))
    return NULL;
  return g_strdup_printf (
      _ ("The threshold of “%s” cannot be reached: it is %s, and %s’s level never passes %s. %s"),
      gauge->part->name, temper_digits (threshold->value).text, self->agent,
      temper_digits (round (self->ceilings[index] * 1000) / 1000).text, mend_for (self, gauge));
}

void
temper_linter_check_thresholds (TemperLinter *self)
{
  for (int i = 0; i < self->blueprint->n_gauges; i++)
    temper_linter_judge (self, self->blueprint->gauges[i].part->place, "threshold",
                         judge_threshold (self, i));
}
