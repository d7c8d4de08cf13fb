/* A whole chart, and the marks of time that lie over it. */

#include "base/i18n.h"
#include "paint/chart/parts.h"
#include "paint/text.h"

/* A legend between panels is spared. Beside a ghost the whole run matters, so it hardly fades. */
static void
fade_future (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, double x)
{
  const double width = layout->all.x + layout->all.width + 1 - x;
  double top = layout->all.y - 2;

  for (int i = 0; i < self->n_panels; i++) {
    if (self->axes[i].lanes) {
      cairo_rectangle (cr, x, top, width, MAX (layout->panels[i].y - layout->line_height - top, 0));
      top = layout->panels[i].y;
    }
  }
  cairo_rectangle (cr, x, top, width, layout->all.y + layout->all.height - top);
  temper_colour_use (cr, self->theme->paper,
                     self->ghost || self->theme->is_high_contrast ? 0.12 : 0.42);
  cairo_fill (cr);
}

static void
draw_playhead (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  const TemperBox all = layout->all;
  const double x =
      temper_chart_x_of (self, layout, temper_clamp (self->playhead, self->from, self->to));

  if (!self->hides_future)
    fade_future (cr, self, layout, round (x));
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

/* With no lines there are no names, so it may take their column too. It lies over the fading. */
static void
draw_blank (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  const TemperBox box = layout->panels[0];
  const double room = MAX (layout->size.x - box.x - 8, 1);

  temper_theme_use_ink (cr, self->theme, 0.7);
  temper_text_draw (cr, self->theme, _ ("No emotions or needs to show"),
                    (TemperTextStyle){ 0.9, .max_width = room, .max_lines = 3 },
                    (TemperVec){ box.x + 4 + room / 2, box.y + box.height / 2 },
                    (TemperVec){ 0.5, 0.5 });
}

static void
draw_record (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  for (int i = 0; i < self->n_panels; i++) {
    temper_chart_draw_level_axis (cr, self, layout, i);
    temper_chart_draw_panel (cr, self, layout, i);
    temper_chart_draw_labels (cr, self, layout, i);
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
  if (self->n_series == 0)
    draw_blank (cr, self, layout);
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
