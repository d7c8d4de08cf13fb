/* What a chart holds and where it goes, apart from drawing it. */

#include "paint/chart.h"

TemperChart
temper_chart (const TemperTheme *theme, const TemperTrace *trace)
{
  const TemperModel *model = temper_trace_model (trace);

  return (TemperChart){ theme,           trace,
                        .n_panels = 1,   .to = (double)MAX (model->last_tick, 1) * model->step,
                        .playhead = NAN, .hover = NAN };
}

void
temper_chart_add_series (TemperChart *self, TemperThingId agent, int gauge, int panel)
{
  for (int i = 0; i < self->n_series; i++)
    if (self->series[i].agent == agent && self->series[i].gauge == gauge)
      return;
  if (self->n_series == TEMPER_MOST_SERIES || panel >= TEMPER_MOST_PANELS ||
      !temper_trace_track (self->trace, agent))
    return;
  self->series[self->n_series++] = (TemperSeries){ agent, gauge, panel };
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

static double
line_height_of (const PangoFontDescription *font)
{
  const double size = font ? pango_units_to_double (pango_font_description_get_size (font)) : 11;

  return round (size *
                (font && pango_font_description_get_size_is_absolute (font) ? 1.1 : 1.1 * 96 / 72));
}

static int
longest_name (const TemperChart *self)
{
  int longest = 0;

  for (int i = 0; i < self->n_series; i++) {
    g_autofree char *name = temper_chart_series_name (self, &self->series[i]);
    longest = MAX (longest, (int)g_utf8_strlen (name, -1));
  }
  return longest;
}

TemperChartLayout
temper_chart_lay_out (const TemperChart *self, double width, double height)
{
  const double line = line_height_of (self->theme->font);
  const double top = round (0.7 * line);
  const double left = round (3 * line);
  const double ribbon = line + 3;
  TemperChartLayout layout = { .line_height = line,
                               .label_width =
                                   round (temper_clamp (longest_name (self) * 0.43 * line + 30,
                                                        5 * line, MAX (0.27 * width, 5 * line))) };

  layout.all = (TemperBox){ left, top, MAX (width - left - layout.label_width, 1),
                            MAX (height - top - 2.3 * line, 1) };

  const double pitch =
      floor ((layout.all.height - self->n_ribbons * ribbon + line / 2) / self->n_panels);
  for (int i = 0; i < self->n_panels; i++)
    layout.panels[i] =
        (TemperBox){ left, top + i * pitch, layout.all.width, MAX (pitch - line, 1) };
  layout.all.height = self->n_panels * pitch - round (line / 2) + self->n_ribbons * ribbon;
  for (int i = 0; i < self->n_ribbons; i++)
    layout.ribbons[i] =
        (TemperBox){ left, top + layout.all.height - (self->n_ribbons - i) * ribbon + 1,
                     layout.all.width, ribbon - 2 };
  return layout;
}

double
temper_chart_x_of (const TemperChart *self, const TemperChartLayout *layout, double seconds)
{
  return layout->all.x + (seconds - self->from) / (self->to - self->from) * layout->all.width;
}

double
temper_chart_time_at (const TemperChart *self, const TemperChartLayout *layout, double x)
{
  return self->from +
         temper_clamp ((x - layout->all.x) / layout->all.width, 0, 1) * (self->to - self->from);
}

double
temper_chart_time_of_sample (const TemperChart *self, int sample)
{
  return (double)(sample * temper_trace_ticks_per_sample (self->trace)) *
         temper_trace_model (self->trace)->step;
}

int
temper_chart_sample_at (const TemperChart *self, double seconds)
{
  return (int)MIN (floor (MAX (seconds, 0) / temper_chart_time_of_sample (self, 1) + 1e-6),
                   temper_trace_count_samples (self->trace) - 1);
}

double
temper_chart_horizon (const TemperChart *self)
{
  return self->hides_future ? fmin (self->playhead, self->to) : self->to;
}

const TemperGaugeSample *
temper_chart_samples (const TemperChart *self, const TemperSeries *series)
{
  return temper_trace_track (self->trace, series->agent)->gauges[series->gauge];
}

char *
temper_chart_series_name (const TemperChart *self, const TemperSeries *series)
{
  const TemperThing *agent = &temper_trace_model (self->trace)->things[series->agent];

  return g_strdup_printf ("%s %s", agent->label,
                          agent->blueprint->gauges[series->gauge].part->label);
}
