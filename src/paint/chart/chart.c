/* What a chart holds. */

#include "paint/chart/chart.h"

#include "base/i18n.h"

TemperChartAxis
temper_chart_intensity_axis (void)
{
  return (TemperChartAxis){ _ ("intensity (0–1)"),
                            .high = 1,
                            .decimals = 2,
                            .brief_title = _ ("0–1"),
                            .threshold_name = _ ("threshold"),
                            .base_name = _ ("base point"),
                            .shading_name = C_ ("gauge", "on") };
}

TemperChart
temper_chart (const TemperTheme *theme, const TemperTrace *trace)
{
  const TemperModel *model = temper_trace_model (trace);
  TemperChart chart = { theme,           trace,
                        .n_panels = 1,   .to = (double)MAX (model->last_tick, 1) * model->step,
                        .playhead = NAN, .hover = NAN,
                        .parting = NAN };

  for (int i = 0; i < TEMPER_MOST_PANELS; i++)
    chart.axes[i] = temper_chart_intensity_axis ();
  return chart;
}

void
temper_chart_add_series (TemperChart *self, TemperThingId agent, int channel, int panel)
{
  for (int i = 0; i < self->n_series; i++)
    if (self->series[i].agent == agent && self->series[i].channel == channel)
      return;
  if (self->n_series == TEMPER_MOST_SERIES || panel >= TEMPER_MOST_PANELS ||
      channel == TEMPER_NONE || !temper_trace_track (self->trace, agent))
    return;
  self->series[self->n_series++] = (TemperSeries){ agent, channel, panel };
  self->n_panels = MAX (self->n_panels, panel + 1);
}

void
temper_chart_add_ribbon (TemperChart *self, TemperThingId agent)
{
  for (int i = 0; i < self->n_ribbons; i++)
    if (self->ribbons[i] == agent)
      return;
  if (self->n_ribbons < TEMPER_MOST_RIBBONS && temper_trace_track (self->trace, agent))
    self->ribbons[self->n_ribbons++] = agent;
}

static const TemperChannel *
channel_of (const TemperChart *self, const TemperSeries *series)
{
  return &temper_trace_track (self->trace, series->agent)->channels[series->channel];
}

void
temper_chart_change_trace (TemperChart *self, const TemperTrace *trace)
{
  const TemperChart old = *self;
  const TemperThing *things = temper_trace_model (old.trace)->things;

  self->trace = trace;
  self->n_series = self->n_ribbons = 0;
  for (int i = 0; i < old.n_series; i++) {
    const TemperSeries *series = &old.series[i];
    const TemperTrack *track = temper_trace_track_named (trace, things[series->agent].name);
    const char *path = channel_of (&old, series)->path;

    if (track)
      temper_chart_add_series (self, track->agent, temper_track_find_channel (track, path),
                               series->panel);
  }
  for (int i = 0; i < old.n_ribbons; i++)
    temper_chart_add_ribbon (
        self, temper_model_find_thing (temper_trace_model (trace), things[old.ribbons[i]].name));
}

int
temper_chart_subject_of (const TemperChart *self, int panel)
{
  for (int i = 0; i < self->n_series; i++)
    if (self->series[i].panel == panel)
      return i;
  return TEMPER_NONE;
}

double
temper_chart_horizon (const TemperChart *self)
{
  return self->hides_future ? fmin (self->playhead, self->to) : self->to;
}

const TemperGaugeSample *
temper_chart_samples (const TemperChart *self, const TemperSeries *series)
{
  return temper_trace_track (self->trace, series->agent)->gauges[series->channel];
}

char *
temper_chart_series_name (const TemperChart *self, const TemperSeries *series)
{
  return g_strdup_printf ("%s %s", temper_trace_model (self->trace)->things[series->agent].label,
                          channel_of (self, series)->label);
}

char *
temper_chart_ribbon_name (const TemperChart *self, TemperThingId agent)
{
  return g_strdup_printf (_ ("%s’s goal"), temper_trace_model (self->trace)->things[agent].label);
}

const TemperTrack *
temper_chart_ghost_track (const TemperChart *self, TemperThingId agent)
{
  const char *name = temper_trace_model (self->trace)->things[agent].name;

  return self->ghost ? temper_trace_track_named (self->ghost, name) : NULL;
}

const TemperGaugeSample *
temper_chart_ghost_samples (const TemperChart *self, const TemperSeries *series)
{
  const TemperTrack *track = temper_chart_ghost_track (self, series->agent);
  const int channel = temper_track_find_channel (track, channel_of (self, series)->path);

  return track && channel != TEMPER_NONE ? track->gauges[channel] : NULL;
}
