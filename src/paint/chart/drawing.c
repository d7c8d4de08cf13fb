/* A whole chart, and the marks of time that lie over it. */

#include "base/i18n.h"
#include "paint/chart/parts.h"
#include "paint/text.h"

static void
draw_playhead (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  const TemperBox all = layout->all;
  const double x =
      temper_chart_x_of (self, layout, temper_clamp (self->playhead, self->from, self->to));

  /* Beside a ghost the whole run matters, so what is to come is hardly faded. */
  if (!self->hides_future) {
    cairo_rectangle (cr, round (x), all.y - 2, all.x + all.width - round (x) + 1, all.height + 2);
    temper_colour_use (cr, self->theme->paper,
                       self->ghost || self->theme->is_high_contrast ? 0.12 : 0.42);
    cairo_fill (cr);
  }
  if (self->playhead < self->from || self->playhead > self->to)
    return;
  temper_theme_use_ink (cr, self->theme, 0.9);
  temper_draw_rule (cr, (TemperVec){ x, all.y - 3 }, (TemperVec){ x, all.y + all.height });
  cairo_move_to (cr, floor (x) - 4, all.y - 8);
  cairo_rel_line_to (cr, 9, 0);
  cairo_rel_line_to (cr, -4.5, 6);
  cairo_fill (cr);
}

void
temper_chart_draw_interventions (cairo_t *cr, const TemperChart *self,
                                 const TemperChartLayout *layout)
{
  const TemperModel *model = temper_trace_model (self->trace);
  double drawn = -INFINITY;

  for (int i = 0; i < model->n_interventions; i++) {
    const double time = (double)model->interventions[i].tick * model->step;
    const double x = temper_chart_x_of (self, layout, time);
    if (time < self->from || time > temper_chart_horizon (self) || x < drawn + 3)
      continue;
    drawn = x;
    cairo_move_to (cr, x, layout->all.y - 9);
    cairo_rel_line_to (cr, 4, 4);
    cairo_rel_line_to (cr, -4, 4);
    cairo_rel_line_to (cr, -4, -4);
    cairo_close_path (cr);
  }
  temper_colour_use (cr, TEMPER_RGB (self->theme->is_dark ? 0xdc8add : 0x9141ac), 1);
  cairo_fill (cr);
}

/* A stem that forks, at the moment when the run and its ghost part. */
static void
draw_parting (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  const TemperBox all = layout->all;
  const double x = floor (temper_chart_x_of (self, layout, self->parting)) + 0.5;

  cairo_save (cr);
  temper_theme_use_ink (cr, self->theme, 0.85);
  cairo_set_line_width (cr, 1.6);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, x - 4, all.y - 9);
  cairo_line_to (cr, x, all.y - 4);
  cairo_line_to (cr, x + 4, all.y - 9);
  cairo_move_to (cr, x, all.y - 4);
  cairo_line_to (cr, x, all.y);
  cairo_stroke (cr);
  cairo_set_dash (cr, (const double[]){ 2, 4 }, 2, 0);
  temper_draw_rule (cr, (TemperVec){ x, all.y }, (TemperVec){ x, all.y + all.height });
  cairo_restore (cr);
}

static void
draw_record (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  for (int i = 0; i < self->n_panels; i++) {
    temper_chart_draw_level_axis (cr, self, layout, i);
    temper_chart_draw_panel (cr, self, layout, i);
    temper_chart_draw_labels (cr, self, layout, i);
  }
  if (self->n_series == 0) {
    const TemperBox box = layout->panels[0];
    temper_theme_use_ink (cr, self->theme, 0.7);
    temper_text_draw (cr, self->theme, _ ("No emotions or needs to show"),
                      (TemperTextStyle){ 1, .max_width = box.width, .max_lines = 2 },
                      (TemperVec){ box.x + box.width / 2, box.y + box.height / 4 },
                      (TemperVec){ 0.5, 0.5 });
  }
  for (int i = 0; i < self->n_ribbons; i++)
    temper_chart_draw_ribbon (cr, self, layout, i);
  temper_chart_draw_time_axis (cr, self, layout);
  if (self->ghost)
    temper_chart_draw_ghost_label (cr, self, layout);
}

void
temper_chart_draw_record (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  TemperTheme theme = *self->theme;
  TemperChart chart = *self;

  theme.text_scale = layout->text_scale;
  chart.theme = &theme;
  draw_record (cr, &chart, layout);
}

void
temper_chart_draw_marks (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  if (!isnan (self->playhead))
    draw_playhead (cr, self, layout);
  temper_chart_draw_interventions (cr, self, layout);
  if (self->parting >= self->from && self->parting <= temper_chart_horizon (self))
    draw_parting (cr, self, layout);
  if (!isnan (self->hover))
    temper_chart_draw_read_out (cr, self, layout);
}

void
temper_chart_draw (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  temper_chart_draw_record (cr, self, layout);
  temper_chart_draw_marks (cr, self, layout);
}
