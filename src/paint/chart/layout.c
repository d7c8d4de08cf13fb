/* Where the parts of a chart go, apart from drawing them. */

#include <string.h>

#include "paint/axis.h"
#include "paint/chart/chart.h"
#include "paint/text.h"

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

static void
take_in (TemperChartRange *range, const TemperTrace *trace, const TemperGaugeSample *samples)
{
  for (int i = samples ? temper_trace_count_samples (trace) - 1 : -1; i >= 0; i--) {
    range->low = samples[i].low < range->low ? samples[i].low : range->low;
    range->high = samples[i].high > range->high ? samples[i].high : range->high;
  }
}

/* Fitted to the whole run, and to round numbers, so that it keeps still as the view changes. */
static TemperChartRange
range_of (const TemperChart *self, int panel)
{
  const TemperChartAxis *axis = &self->axes[panel];
  const bool fits_low = isnan (axis->low) || axis->widens;
  const bool fits_high = isnan (axis->high) || axis->widens;
  TemperChartRange seen = { INFINITY, -INFINITY };

  for (int i = 0; i < self->n_series && (fits_low || fits_high); i++) {
    if (self->series[i].panel == panel) {
      take_in (&seen, self->trace, temper_chart_samples (self, &self->series[i]));
      take_in (&seen, self->ghost, temper_chart_ghost_samples (self, &self->series[i]));
    }
  }

  const double low = fits_low ? fmin (axis->low, seen.low) : axis->low;
  const double high = fits_high ? fmax (axis->high, seen.high) : axis->high;
  if (!isfinite (low) || !isfinite (high))
    return (TemperChartRange){ 0, 1 };

  const double least = MAX (pow (10, -axis->decimals), 1e-6 * fabs (high));
  const double step = temper_axis_round_step (MAX ((high - low) / 8, least));
  const double bottom = low == axis->low ? low : step * floor (low / step);
  return (TemperChartRange){ bottom, MAX (high == axis->high ? high : step * ceil (high / step),
                                          bottom + step) };
}

/* Room for the title, and for the longest number on any axis. */
static double
left_margin (const TemperChart *self, const TemperChartLayout *layout)
{
  gsize longest = 3;

  for (int i = 0; i < self->n_panels; i++) {
    longest = MAX (longest, strlen (temper_digits (layout->ranges[i].low).text));
    longest = MAX (longest, strlen (temper_digits (layout->ranges[i].high).text));
  }
  return round ((1.6 + 0.47 * (double)longest) * layout->line_height);
}

static int
count_series (const TemperChart *self, int panel, int before)
{
  int count = 0;

  for (int i = 0; i < before; i++)
    count += self->series[i].panel == panel;
  return count;
}

static double
weight_of (const TemperChart *self, int panel)
{
  return self->axes[panel].lanes ? MAX (0.42 * count_series (self, panel, self->n_series), 1) : 1;
}

/* Lanes have their legend above them. Other panels close up when room is short. */
static double
gap_above (const TemperChart *self, const TemperChartLayout *layout, int panel)
{
  const double line = layout->line_height;

  if (self->axes[panel].lanes)
    return line;
  return panel == 0                                       ? 0
         : layout->all.height < 5 * line * self->n_panels ? round (0.7 * line)
                                                          : line;
}

static void
stack_up (const TemperChart *self, TemperChartLayout *layout)
{
  const double line = layout->line_height;
  const double ribbon = line + 3 + layout->strip_height;
  TemperBox *all = &layout->all;
  double room = all->height - self->n_ribbons * ribbon - line / 2;
  double weights = 0;
  double y = all->y;

  for (int i = 0; i < self->n_panels; i++) {
    room -= gap_above (self, layout, i);
    weights += weight_of (self, i);
  }
  for (int i = 0; i < self->n_panels; i++) {
    layout->panels[i] = (TemperBox){ all->x, y + gap_above (self, layout, i), all->width,
                                     MAX (floor (room * weight_of (self, i) / weights), 1) };
    y = layout->panels[i].y + layout->panels[i].height;
  }
  all->height = y - all->y + line - round (line / 2) + self->n_ribbons * ribbon;
  for (int i = 0; i < self->n_ribbons; i++)
    layout->ribbons[i] =
        (TemperBox){ all->x, all->y + all->height - (self->n_ribbons - i) * ribbon + 1, all->width,
                     line + 1 };
}

TemperChartLayout
temper_chart_lay_out (const TemperChart *self, double width, double height)
{
  const double line = temper_text_line_height (self->theme);
  const double top = round (0.7 * line);
  TemperChartLayout layout = { .line_height = line,
                               .label_width =
                                   round (temper_clamp (longest_name (self) * 0.43 * line + 30,
                                                        5 * line, MAX (0.27 * width, 5 * line))),
                               .strip_height = self->ghost ? round (0.45 * line) : 0 };

  for (int i = 0; i < self->n_panels; i++)
    layout.ranges[i] = range_of (self, i);

  const double left = left_margin (self, &layout);
  layout.all = (TemperBox){ left, top, MAX (width - left - layout.label_width, 1),
                            MAX (height - top - 2.3 * line, 1) };
  stack_up (self, &layout);
  return layout;
}

double
temper_chart_y_of (const TemperChartLayout *layout, int panel, double value)
{
  const TemperChartRange range = layout->ranges[panel];
  const double share = temper_clamp ((value - range.low) / (range.high - range.low), -10, 10);

  return layout->panels[panel].y + (1 - share) * layout->panels[panel].height;
}

TemperBox
temper_chart_box_of (const TemperChart *self, const TemperChartLayout *layout, int series)
{
  const int panel = self->series[series].panel;
  const TemperBox box = layout->panels[panel];
  const double pitch = box.height / count_series (self, panel, self->n_series);
  const double top = round (box.y + pitch * (count_series (self, panel, series) + 0.14));

  if (!self->axes[panel].lanes)
    return box;
  return (TemperBox){ box.x, top, box.width,
                      round (box.y + pitch * count_series (self, panel, series + 1)) - top };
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
