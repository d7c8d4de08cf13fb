#include "paint/chart/quantities.h"

#include "base/i18n.h"
#include "model/physiology.h"
#include "paint/axis.h"
#include "paint/gauges/zones.h"

static TemperQuantity
quantity_of (const TemperChart *self, TemperThingId agent, int channel)
{
  return temper_trace_track (self->trace, agent)->channels[channel].quantity;
}

static void
add_zones (TemperChartAxis *axis, const TemperPhysique *physique, TemperUrge urge)
{
  static const char *const labels[] = { "0", "1", "2", "3", "4", "5" };
  const double worst =
      urge == TEMPER_URGE_THIRST || urge == TEMPER_URGE_HUNGER ? -INFINITY : INFINITY;

  for (int grade = 0; grade <= TEMPER_TOP_GRADE; grade++) {
    const double from = grade > 0 ? temper_mage_bound (physique, urge, grade) : -worst;
    const double to =
        grade < TEMPER_TOP_GRADE ? temper_mage_bound (physique, urge, grade + 1) : worst;

    axis->zones[axis->n_zones++] = (TemperZone){ MIN (from, to), MAX (from, to), labels[grade],
                                                 temper_grade_colour (grade), 0.24 };
  }
}

/* At least what an ordinary day covers, so that a small change does not look like a crisis. */
static void
set_range (TemperChartAxis *axis, const TemperPhysique *physique, TemperUrge urge)
{
  const double lows[TEMPER_N_URGES] = { [TEMPER_URGE_THIRST] =
                                            temper_mage_bound (physique, TEMPER_URGE_THIRST, 2) };
  const double highs[TEMPER_N_URGES] = {
    temper_mage_normal_water (physique), temper_mage_resting_need (physique),
    physique->constants->bladder_limit,
    physique->constants->sleep_limit + (physique->is_circadian ? physique->constants->amplitude : 0)
  };
  const double step = temper_axis_round_step (fmax ((highs[urge] - lows[urge]) / 8, 0.01));

  axis->low = step * floor (lows[urge] / step);
  axis->high = step * ceil (highs[urge] / step);
  axis->widens = true;
}

static TemperChartAxis
level_axis (const TemperPhysique *physique, TemperUrge urge)
{
  const TemperMeasure measure = temper_urge_measure (urge);
  TemperChartAxis axis = { measure.name, measure.unit, .decimals = measure.decimals };

  add_zones (&axis, physique, urge);
  set_range (&axis, physique, urge);
  if (urge == TEMPER_URGE_THIRST)
    axis.base_name = _ ("normal");
  if (urge == TEMPER_URGE_URINATION)
    axis.threshold_name = _ ("limit");
  if (urge == TEMPER_URGE_SLEEPINESS) {
    axis.brief_title = _ ("sleep");
    axis.threshold_name = _ ("sleep limit");
    axis.base_name = _ ("wake limit");
    axis.shading_name = _ ("asleep");
    axis.tide = TEMPER_RHYTHM_PATH;
  }
  return axis;
}

static TemperChartAxis
axis_of (const TemperChart *self, TemperThingId agent, TemperQuantity quantity, TemperSim *sim)
{
  const TemperModel *model = temper_trace_model (self->trace);
  const TemperThing *thing = &model->things[agent];

  if (quantity == TEMPER_QUANTITY_INTENSITY)
    return temper_chart_intensity_axis ();
  if (quantity == TEMPER_QUANTITY_MOOD)
    return (TemperChartAxis){ _ ("mood"), .low = -0.5, .high = 0.5, .decimals = 2, .widens = true };
  if (quantity == TEMPER_QUANTITY_GRADE)
    return (TemperChartAxis){ _ ("grade"), .high = TEMPER_TOP_GRADE,
                              .shading_name = C_ ("need", "wins"),
                              .lanes = _ ("grades from 0 to 5, solid while the need wins") };

  const TemperPhysique physique = temper_physiology_in_row (
      thing->blueprint->physiology, sim ? temper_sim_row (sim, agent) : &model->rows[thing->row]);
  return level_axis (&physique, (TemperUrge)quantity);
}

void
temper_chart_add_by_quantity (TemperChart *self, TemperThingId agent, int channel, TemperSim *sim)
{
  if (channel == TEMPER_NONE || !temper_trace_track (self->trace, agent))
    return;

  const TemperQuantity quantity = quantity_of (self, agent, channel);
  int panel = self->n_series > 0 ? self->n_panels : 0;

  for (int i = 0; i < self->n_series; i++)
    if (quantity_of (self, self->series[i].agent, self->series[i].channel) == quantity)
      panel = self->series[i].panel;
  if ((self->n_series == 0 || panel == self->n_panels) && panel < TEMPER_MOST_PANELS)
    self->axes[panel] = axis_of (self, agent, quantity, sim);
  temper_chart_add_series (self, agent, channel, panel);
}

void
temper_chart_add_quantity (TemperChart *self, TemperThingId agent, TemperQuantity quantity)
{
  const TemperTrack *track = temper_trace_track (self->trace, agent);

  for (int i = 0; track && i < track->n_channels; i++)
    if (track->channels[i].quantity == quantity && !track->channels[i].is_auxiliary)
      temper_chart_add_by_quantity (self, agent, i, NULL);
}

static double
normal_water_of (const TemperModel *model, TemperThingId agent)
{
  const TemperThing *thing = &model->things[agent];
  const TemperPhysique physique =
      temper_physiology_in_row (thing->blueprint->physiology, &model->rows[thing->row]);

  return temper_mage_normal_water (&physique);
}

bool
temper_quantity_is_comparable (TemperQuantity quantity, const TemperModel *model,
                               TemperThingId first, TemperThingId second)
{
  return quantity != TEMPER_QUANTITY_WATER ||
         fabs (normal_water_of (model, second) / normal_water_of (model, first) - 1) < 0.03;
}
