/* What is inside a panel: the lines and their ghosts, and the subject's shading and marks. */

#include "paint/chart/parts.h"

/* The samples in view of one series, in the run or in its ghost. */
typedef struct {
  const TemperChart *chart;
  const TemperChartLayout *layout;
  const TemperSeries *series;
  const TemperGaugeSample *samples;
  int first, last;
  double origin, pitch; /* the x of sample 0, and from one to the next */
  TemperBox box;
} Plot;

static Plot
plot_of (const TemperChart *chart, const TemperChartLayout *layout, int index, bool is_ghost)
{
  const TemperSeries *series = &chart->series[index];
  const TemperTrace *trace = is_ghost ? chart->ghost : chart->trace;
  const TemperGaugeSample *samples =
      is_ghost ? temper_chart_ghost_samples (chart, series) : temper_chart_samples (chart, series);

  if (!samples || temper_trace_count_samples (trace) == 0)
    return (Plot){ .samples = NULL };

  const double gap = temper_trace_time_of_sample (trace, 1);
  const double origin = temper_chart_x_of (chart, layout, 0);
  return (Plot){ chart,
                 layout,
                 series,
                 samples,
                 temper_trace_sample_at (trace, chart->from),
                 temper_trace_sample_at (trace, temper_chart_horizon (chart) +
                                                    (chart->hides_future ? 0 : gap)),
                 origin,
                 temper_chart_x_of (chart, layout, gap) - origin,
                 temper_chart_box_of (chart, layout, index) };
}

static bool
is_empty (const Plot *plot)
{
  return !plot->samples || plot->last < plot->first;
}

static double
x_of (const Plot *plot, int sample)
{
  return plot->origin + sample * plot->pitch;
}

static double
y_of (const Plot *plot, double level)
{
  const TemperBox panel = plot->layout->panels[plot->series->panel];
  const double y = temper_chart_y_of (plot->layout, plot->series->panel, level);

  return plot->box.y + (y - panel.y) * plot->box.height / panel.height;
}

static TemperColour
colour_of (const TemperChart *chart, const TemperSeries *series)
{
  return temper_theme_colour_of (chart->theme, temper_trace_model (chart->trace), series->agent);
}

/* The colour says whose line it is and the dashes which of theirs in the panel. A ghost doubles the
 * lines, so then all but the subject step back. */
void
temper_chart_use_pen (cairo_t *cr, const TemperChart *self, int series)
{
  static const double dashes[][4] = {
    { 7, 3, 7, 3 }, { 2, 2.5, 2, 2.5 }, { 9, 2.5, 2, 2.5 }, { 14, 3, 14, 3 }
  };
  int nth = 0;
  bool is_subject = true;

  for (int i = 0; i < series; i++) {
    const bool shares_panel = self->series[i].panel == self->series[series].panel;
    nth += shares_panel && self->series[i].agent == self->series[series].agent;
    is_subject &= !shares_panel;
  }
  temper_colour_use (cr, colour_of (self, &self->series[series]),
                     is_subject || !self->ghost ? 1 : 0.7);
  cairo_set_line_width (cr, is_subject ? 2.2 : self->ghost ? 1.2 : 1.6);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, dashes[(nth + 3) % 4], nth == 0 ? 0 : 4, 0);
}

/* Dots would be lost against zones. */
void
temper_chart_use_mark_pen (cairo_t *cr, const TemperChart *self, int panel, bool is_base,
                           double strength)
{
  const bool is_dotted = is_base && self->axes[panel].n_zones == 0;

  temper_theme_use_ink (cr, self->theme, strength * (is_base ? 0.45 : 0.6));
  cairo_set_line_width (cr, 1);
  cairo_set_dash (cr, (const double[]){ 1, 3 }, is_dotted ? 2 : 0, 0.5);
}

/* Broad, pale and grey, like a shadow, so that it is never taken for a line of the run. */
static void
use_ghost_pen (cairo_t *cr, const TemperChart *self, int series)
{
  temper_chart_use_pen (cr, self, series);
  temper_colour_use (
      cr, temper_colour_mix (colour_of (self, &self->series[series]), self->theme->ink, 0.55),
      cairo_get_line_width (cr) > 2 ? 0.42 : 0.16);
  cairo_set_line_width (cr, 1.6 * cairo_get_line_width (cr));
}

/* At most two points for each column of pixels, its lowest and highest, so no spike is lost. */
static void
trace_line (cairo_t *cr, const Plot *plot)
{
  const TemperGaugeSample *samples = plot->samples;

  for (int i = plot->first; i <= plot->last;) {
    const double x = x_of (plot, i);
    float low = samples[i].low;
    float high = samples[i].high;

    for (i++; i <= plot->last && x_of (plot, i) < x + 1; i++) {
      low = MIN (low, samples[i].low);
      high = MAX (high, samples[i].high);
    }

    const bool is_rising = samples[i - 1].last - low > high - samples[i - 1].last;
    if (y_of (plot, low) - y_of (plot, high) > 1.5)
      cairo_line_to (cr, x, y_of (plot, is_rising ? low : high));
    cairo_line_to (cr, x_of (plot, i - 1), y_of (plot, is_rising ? high : low));
  }
}

static void
shade_while_on (cairo_t *cr, const Plot *plot)
{
  const TemperBox box = plot->layout->panels[plot->series->panel];

  for (int i = plot->first; i <= plot->last; i++) {
    const int start = i;
    while (i <= plot->last && plot->samples[i].was_on)
      i++;
    if (i > start)
      cairo_rectangle (cr, x_of (plot, start), box.y,
                       MAX (x_of (plot, MIN (i, plot->last)) - x_of (plot, start), 1), box.height);
  }
  temper_colour_use (cr, colour_of (plot->chart, plot->series),
                     plot->chart->theme->is_dark ? 0.14 : 0.1);
  cairo_fill (cr);
}

static double
mark_at (const Plot *plot, int sample, bool is_base)
{
  return is_base ? plot->samples[sample].base : plot->samples[sample].threshold;
}

/* It is a step line, because an <at> can move the mark, but a curve where the mark drifts. */
static void
draw_mark (cairo_t *cr, const Plot *plot, bool is_base, double strength)
{
  const TemperBox box = plot->layout->panels[plot->series->panel];

  if (isnan (mark_at (plot, plot->first, is_base)))
    return;

  double y = floor (y_of (plot, mark_at (plot, plot->first, is_base))) + 0.5;
  cairo_move_to (cr, box.x, y);
  for (int i = plot->first + 1; i <= plot->last; i++) {
    if (mark_at (plot, i, is_base) == mark_at (plot, i - 1, is_base))
      continue;

    const double next = y_of (plot, mark_at (plot, i, is_base));
    const bool drifts = fabs (next - y_of (plot, mark_at (plot, i - 1, is_base))) < 0.5;
    if (drifts && fabs (next - y) < 0.2)
      continue;
    if (!drifts)
      cairo_line_to (cr, x_of (plot, i), y);
    y = drifts ? next : floor (next) + 0.5;
    cairo_line_to (cr, x_of (plot, i), y);
  }
  cairo_line_to (cr, box.x + box.width, y);
  temper_chart_use_mark_pen (cr, plot->chart, plot->series->panel, is_base, strength);
  cairo_stroke (cr);
}

static void
draw_subject (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, int series)
{
  const Plot plot = plot_of (self, layout, series, false);
  const Plot ghost = plot_of (self, layout, series, true);

  if (!is_empty (&ghost))
    draw_mark (cr, &ghost, false, 0.35);
  if (is_empty (&plot))
    return;
  shade_while_on (cr, &plot);
  draw_mark (cr, &plot, false, 1);
  draw_mark (cr, &plot, true, 1);
}

static void
draw_lines (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, int panel,
            bool is_ghost)
{
  for (int i = self->n_series - 1; i >= 0; i--) {
    if (self->series[i].panel != panel)
      continue;

    const Plot plot = plot_of (self, layout, i, is_ghost);
    if (is_empty (&plot))
      continue;
    trace_line (cr, &plot);
    if (is_ghost)
      use_ghost_pen (cr, self, i);
    else
      temper_chart_use_pen (cr, self, i);
    cairo_stroke (cr);
  }
}

static void
fill_lane (cairo_t *cr, const Plot *plot, bool is_solid)
{
  const TemperGaugeSample *samples = plot->samples;
  const double floor_y = plot->box.y + plot->box.height;

  for (int i = plot->first; i <= plot->last;) {
    const int start = i;
    while (i <= plot->last && samples[i].high == samples[start].high &&
           samples[i].was_on == samples[start].was_on)
      i++;

    const double left = round (x_of (plot, start));
    if (samples[start].was_on || !is_solid)
      cairo_rectangle (cr, left, floor_y, MAX (round (x_of (plot, MIN (i, plot->last))) - left, 1),
                       round (y_of (plot, samples[start].high)) - floor_y);
  }
  temper_colour_use (cr, colour_of (plot->chart, plot->series), is_solid ? 1 : 0.28);
  cairo_fill (cr);
}

static void
draw_lane (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, int series)
{
  const Plot plot = plot_of (self, layout, series, false);
  const Plot ghost = plot_of (self, layout, series, true);

  if (!is_empty (&plot)) {
    fill_lane (cr, &plot, false);
    fill_lane (cr, &plot, true);
  }
  if (is_empty (&ghost))
    return;
  trace_line (cr, &ghost);
  temper_theme_use_ink (cr, self->theme, 0.4);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

void
temper_chart_draw_panel (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                         int panel)
{
  const TemperBox box = layout->panels[panel];
  const int subject = temper_chart_subject_of (self, panel);

  if (subject == TEMPER_NONE)
    return;
  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y - 2, box.width, box.height + 4);
  cairo_clip (cr);
  if (self->axes[panel].lanes) {
    for (int i = subject; i < self->n_series; i++)
      if (self->series[i].panel == panel)
        draw_lane (cr, self, layout, i);
  } else {
    draw_subject (cr, self, layout, subject);
    draw_lines (cr, self, layout, panel, true);
    draw_lines (cr, self, layout, panel, false);
  }
  cairo_restore (cr);
}
