/* Where the parts of a chart go, apart from drawing them. */

#include <string.h>

#include "paint/axis.h"
#include "paint/chart/parts.h"
#include "paint/text.h"

/* In lines of text. */
#define TOP 0.7
#define TIME_AXIS 2.3
#define LEGEND 1.45      /* above lanes, and clear of the last name of the panel before */
#define LOWEST_PANEL 1.3 /* room for two numbers and a unit */
#define LEAST_NAME 4
#define MOST_NAME 22
#define MOST_GHOST_NAME 8

/* Shares of the width: what the lines keep before text shrinks, and before names are cut short. */
#define FAIR_PLOT 0.42
#define LEAST_PLOT 0.3

enum { RIGHT_MARGIN = 3, RIBBON_PADDING = 3 };

static double
width_of (const TemperTheme *theme, const char *text, bool is_bold)
{
  return text ? temper_text_measure (theme, text, (TemperTextStyle){ .is_bold = is_bold }).x : 0;
}

/* With its swatch. */
static double
widest_name (const TemperChart *self, const TemperTheme *theme)
{
  const double line = temper_text_line_height (theme);
  double widest = self->ghost
                      ? TEMPER_LABEL_INDENT +
                            fmin (width_of (theme, self->ghost_name, false), MOST_GHOST_NAME * line)
                      : 0;

  for (int i = 0; i < self->n_series; i++) {
    g_autofree char *name = temper_chart_series_name (self, &self->series[i]);
    const double indent = self->axes[self->series[i].panel].lanes ? 0 : TEMPER_LABEL_INDENT;
    widest = fmax (widest, indent + width_of (theme, name, false));
  }
  for (int i = 0; i < self->n_panels; i++)
    widest = fmax (widest, TEMPER_LABEL_INDENT +
                               fmax (width_of (theme, self->axes[i].threshold_name, false),
                                     width_of (theme, self->axes[i].base_name, false)));
  for (int i = 0; i < self->n_ribbons; i++) {
    g_autofree char *name = temper_chart_ribbon_name (self, self->ribbons[i]);
    widest = fmax (widest, width_of (theme, name, true));
  }
  return temper_clamp (widest, LEAST_NAME * line, MOST_NAME * line);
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

/* In lines: room for the title, and for the longest number on any axis. */
static double
left_margin (const TemperChart *self, const TemperChartLayout *layout)
{
  gsize longest = 3;

  for (int i = 0; i < self->n_panels; i++) {
    longest = MAX (longest, strlen (temper_digits (layout->ranges[i].low).text));
    longest = MAX (longest, strlen (temper_digits (layout->ranges[i].high).text));
  }
  return 1.6 + 0.47 * (double)longest;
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

/* In lines. A name may overhang each end of a panel, but not of a lane. */
static double
least_height_of (const TemperChart *self, int panel)
{
  const int count = count_series (self, panel, self->n_series);

  return self->axes[panel].lanes ? TEMPER_LABEL_PITCH * count
                                 : fmax (TEMPER_LABEL_PITCH * (count - 1), LOWEST_PANEL);
}

static double
gap_above (const TemperChart *self, int panel, double line)
{
  return round (line * (self->axes[panel].lanes ? LEGEND : panel > 0 ? TEMPER_LABEL_PITCH : 0));
}

static double
strip_height (const TemperChart *self, double line)
{
  return self->ghost ? round (0.45 * line) : 0;
}

static double
ribbon_pitch (const TemperChart *self, double line)
{
  return line + RIBBON_PADDING + strip_height (self, line);
}

/* What is left for the panels themselves. */
static double
room_for_panels (const TemperChart *self, double height, double line)
{
  double room = height - round (TOP * line) - (TIME_AXIS + 0.5) * line -
                self->n_ribbons * ribbon_pitch (self, line);

  for (int i = 0; i < self->n_panels; i++)
    room -= gap_above (self, i, line);
  return room;
}

static double
least_for_panels (const TemperChart *self)
{
  double lines = 0;

  for (int i = 0; i < self->n_panels; i++)
    lines += least_height_of (self, i);
  return lines;
}

/* The height for a weight of 1, once the panels that need more than their share have that. */
static double
fair_height (const TemperChart *self, double room, double line)
{
  double fair = INFINITY;

  for (int pass = 0; pass <= self->n_panels; pass++) {
    double left = room;
    double weights = 0;

    for (int i = 0; i < self->n_panels; i++) {
      if (line * least_height_of (self, i) > fair * weight_of (self, i))
        left -= line * least_height_of (self, i);
      else
        weights += weight_of (self, i);
    }
    fair = weights > 0 ? left / weights : 0;
  }
  return fair;
}

static void
stack_up (const TemperChart *self, TemperChartLayout *layout)
{
  const double line = layout->line_height;
  const double ribbon = ribbon_pitch (self, line);
  const double room = room_for_panels (self, layout->size.y, line);
  const double unit = fmin (room / least_for_panels (self), line);
  const double fair = fair_height (self, room, unit);
  TemperBox *all = &layout->all;
  double y = all->y;

  for (int i = 0; i < self->n_panels; i++) {
    const double height = fmax (unit * least_height_of (self, i), fair * weight_of (self, i));

    layout->panels[i] =
        (TemperBox){ all->x, y + gap_above (self, i, line), all->width, MAX (floor (height), 1) };
    y = layout->panels[i].y + layout->panels[i].height;
  }
  all->height = y - all->y + line - round (line / 2) + self->n_ribbons * ribbon;
  for (int i = 0; i < self->n_ribbons; i++)
    layout->ribbons[i] =
        (TemperBox){ all->x, all->y + all->height - (self->n_ribbons - i) * ribbon + 1, all->width,
                     line + 1 };
}

/* The tallest line with which the names fit beside the plot, and one under another. */
static double
fit_line (const TemperChart *self, TemperVec size, double lines_across)
{
  const double full = temper_text_line_height (self->theme);
  const double least = ceil (full * temper_text_least_share (self->theme, TEMPER_SMALL_TEXT));
  const double lines_down = least_for_panels (self);
  double line = full;

  while (line > least && (lines_across * line > (1 - FAIR_PLOT) * size.x ||
                          lines_down * line > room_for_panels (self, size.y, line)))
    line--;
  return line;
}

TemperChartLayout
temper_chart_lay_out (const TemperChart *self, double width, double height)
{
  TemperChartLayout layout = { .size = { width, height } };
  TemperTheme theme = *self->theme;
  const double full = temper_text_line_height (&theme);
  double names = widest_name (self, &theme);

  for (int i = 0; i < self->n_panels; i++)
    layout.ranges[i] = range_of (self, i);

  const double margin = left_margin (self, &layout);
  const double line = fit_line (self, layout.size, margin + names / full);
  const double left = round (margin * line);
  layout.line_height = line;
  theme.text_scale *= line / full;
  layout.text_scale = theme.text_scale;
  if (line < full)
    names = widest_name (self, &theme);
  layout.label_width = round (MIN (TEMPER_LABEL_GAP + names + RIGHT_MARGIN,
                                   MAX ((1 - LEAST_PLOT) * width - left, LEAST_NAME * line)));
  layout.strip_height = strip_height (self, line);
  layout.all = (TemperBox){ left, round (TOP * line), MAX (width - left - layout.label_width, 1) };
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
