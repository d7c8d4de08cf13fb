/* What is inside a panel: the lines, and the subject's shading, threshold and base. */

#include "paint/chart.h"

typedef struct {
  const TemperChart *chart;
  const TemperChartLayout *layout;
  TemperBox box;
  int first, last; /* samples */
} Plot;

static double
x_of (const Plot *plot, int sample)
{
  return temper_chart_x_of (plot->chart, plot->layout,
                            temper_chart_time_of_sample (plot->chart, sample));
}

static double
y_of (const Plot *plot, double level)
{
  return plot->box.y + (1 - level) * plot->box.height;
}

static TemperColour
colour_of (const TemperChart *chart, const TemperSeries *series)
{
  return temper_theme_colour_of (chart->theme, temper_trace_model (chart->trace), series->agent);
}

/* The colour says whose line it is and the dashes which of theirs. */
void
temper_chart_use_pen (cairo_t *cr, const TemperChart *self, int series)
{
  static const double dashes[][4] = {
    { 7, 3, 7, 3 }, { 2, 2.5, 2, 2.5 }, { 9, 2.5, 2, 2.5 }, { 14, 3, 14, 3 }
  };
  int nth = 0;

  for (int i = 0; i < series; i++)
    nth += self->series[i].agent == self->series[series].agent;
  temper_colour_use (cr, colour_of (self, &self->series[series]), 1);
  cairo_set_line_width (
      cr, series == 0 || self->series[series].panel != self->series[series - 1].panel ? 2.2 : 1.6);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, dashes[(nth + 3) % 4], nth == 0 ? 0 : 4, 0);
}

/* At most two points for each column of pixels, its lowest and highest, so no spike is lost. */
static void
trace_line (cairo_t *cr, const Plot *plot, const TemperGaugeSample *samples)
{
  for (int i = plot->first; i <= plot->last;) {
    const double x = x_of (plot, i);
    float low = samples[i].low;
    float high = samples[i].high;

    for (i++; i <= plot->last && x_of (plot, i) < x + 1; i++) {
      low = MIN (low, samples[i].low);
      high = MAX (high, samples[i].high);
    }

    const bool is_rising = samples[i - 1].last - low > high - samples[i - 1].last;
    if ((high - low) * plot->box.height > 1.5)
      cairo_line_to (cr, x, y_of (plot, is_rising ? low : high));
    cairo_line_to (cr, x_of (plot, i - 1), y_of (plot, is_rising ? high : low));
  }
}

static void
shade_while_on (cairo_t *cr, const Plot *plot, const TemperSeries *series)
{
  const TemperGaugeSample *samples = temper_chart_samples (plot->chart, series);

  for (int i = plot->first; i <= plot->last; i++) {
    const int start = i;
    while (i <= plot->last && samples[i].was_on)
      i++;
    if (i > start)
      cairo_rectangle (cr, x_of (plot, start), plot->box.y,
                       MAX (x_of (plot, MIN (i, plot->last)) - x_of (plot, start), 1),
                       plot->box.height);
  }
  temper_colour_use (cr, colour_of (plot->chart, series), plot->chart->theme->is_dark ? 0.14 : 0.1);
  cairo_fill (cr);
}

static double
mark_at (const TemperGaugeSample *sample, bool is_base)
{
  return is_base ? sample->base : sample->threshold;
}

/* It is a step line, because an <at> can move the mark. */
static void
draw_mark (cairo_t *cr, const Plot *plot, const TemperSeries *series, bool is_base)
{
  const TemperGaugeSample *samples = temper_chart_samples (plot->chart, series);
  double y = floor (y_of (plot, mark_at (&samples[plot->first], is_base))) + 0.5;

  cairo_move_to (cr, plot->box.x, y);
  for (int i = plot->first + 1; i <= plot->last; i++) {
    if (mark_at (&samples[i], is_base) != mark_at (&samples[i - 1], is_base)) {
      cairo_line_to (cr, x_of (plot, i), y);
      y = floor (y_of (plot, mark_at (&samples[i], is_base))) + 0.5;
      cairo_line_to (cr, x_of (plot, i), y);
    }
  }
  cairo_line_to (cr, plot->box.x + plot->box.width, y);
  temper_colour_use (cr, plot->chart->theme->ink, is_base ? 0.45 : 0.6);
  cairo_set_line_width (cr, 1);
  cairo_set_dash (cr, (const double[]){ 1, 3 }, is_base ? 2 : 0, 0.5);
  cairo_stroke (cr);
}

static void
draw_subject (cairo_t *cr, const Plot *plot, const TemperSeries *series)
{
  shade_while_on (cr, plot, series);
  draw_mark (cr, plot, series, false);
  if (!isnan (temper_chart_samples (plot->chart, series)->base))
    draw_mark (cr, plot, series, true);
}

void
temper_chart_draw_panel (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                         int panel)
{
  const TemperBox box = layout->panels[panel];
  const int last = temper_chart_sample_at (
      self, temper_chart_horizon (self) +
                (self->hides_future ? 0 : temper_chart_time_of_sample (self, 1)));
  const Plot plot = { self, layout, box, temper_chart_sample_at (self, self->from), last };
  int subject = TEMPER_NONE;

  if (plot.first < 0 || plot.last < plot.first)
    return;
  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y - 2, box.width, box.height + 4);
  cairo_clip (cr);
  for (int i = self->n_series - 1; i >= 0; i--)
    subject = self->series[i].panel == panel ? i : subject;
  if (subject != TEMPER_NONE)
    draw_subject (cr, &plot, &self->series[subject]);
  for (int i = self->n_series - 1; i >= 0; i--) {
    if (self->series[i].panel == panel) {
      trace_line (cr, &plot, temper_chart_samples (self, &self->series[i]));
      temper_chart_use_pen (cr, self, i);
      cairo_stroke (cr);
    }
  }
  cairo_restore (cr);
}
