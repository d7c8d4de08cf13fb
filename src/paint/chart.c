/* A chart's frame: axes, the ribbon of goals and the playhead. */

#include "paint/chart.h"

#include "base/i18n.h"
#include "paint/axis.h"
#include "paint/text.h"

static void
rule (cairo_t *cr, TemperVec from, TemperVec to)
{
  cairo_move_to (cr, floor (from.x) + 0.5, floor (from.y) + 0.5);
  cairo_line_to (cr, floor (to.x) + 0.5, floor (to.y) + 0.5);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_level_axis (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                 TemperBox box)
{
  const int n_steps = box.height > 9 * layout->line_height ? 5 : 2;

  for (int i = 0; i <= n_steps; i++) {
    const double y = box.y + box.height * (1 - (double)i / n_steps);
    temper_colour_use (cr, self->theme->ink, i == 0 ? 0.3 : 0.08);
    rule (cr, (TemperVec){ box.x, y }, (TemperVec){ box.x + box.width, y });
    temper_colour_use (cr, self->theme->ink, 0.7);
    temper_text_draw (cr, self->theme, temper_digits ((double)i / n_steps).text,
                      (TemperTextStyle){ 0 }, (TemperVec){ box.x - 5, y }, (TemperVec){ 1, 0.5 });
  }
  cairo_save (cr);
  cairo_translate (cr, 0.25 * layout->line_height, round (box.y + box.height / 2));
  cairo_rotate (cr, -G_PI / 2);
  temper_text_draw (cr, self->theme, _ ("intensity (0–1)"),
                    (TemperTextStyle){ .max_width = box.height + layout->line_height },
                    (TemperVec){ 0, 0 }, (TemperVec){ 0.5, 0 });
  cairo_restore (cr);
}

static void
draw_time_axis (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  const TemperBox all = layout->all;
  const double step = temper_axis_time_step (
      (self->to - self->from) * (self->to >= 3600 ? 5 : 3.4) * layout->line_height / all.width);
  const double bottom = all.y + all.height;

  for (gint64 i = (gint64)ceil (self->from / step - 1e-6); (double)i <= self->to / step + 1e-6;
       i++) {
    const double x = temper_chart_x_of (self, layout, (double)i * step);
    temper_colour_use (cr, self->theme->ink, 0.4);
    rule (cr, (TemperVec){ x, bottom }, (TemperVec){ x, bottom + 3 });
    temper_colour_use (cr, self->theme->ink, 0.7);
    temper_text_draw (cr, self->theme, temper_axis_time_label ((double)i * step, step).text,
                      (TemperTextStyle){ 0 }, (TemperVec){ x, bottom + 4 }, (TemperVec){ 0.5, 0 });
  }
  temper_text_draw (cr, self->theme, temper_axis_time_title (self->to), (TemperTextStyle){ 0 },
                    (TemperVec){ all.x + all.width / 2, bottom + 2 + layout->line_height },
                    (TemperVec){ 0.5, 0 });
}

static void
draw_stretch (cairo_t *cr, const TemperChart *self, TemperBox box, const TemperGoal *goal)
{
  temper_path_rounded (cr, (TemperBox){ box.x, box.y, MAX (box.width - 1, 1), box.height }, 2);
  temper_colour_use (cr, temper_theme_goal_colour (self->theme, goal->part->index), 1);
  cairo_fill (cr);
  if (box.width < 14)
    return;

  g_autoptr (PangoLayout) name =
      temper_text_layout (cr, self->theme, goal->part->label, (TemperTextStyle){ .scale = 0.72 });
  temper_colour_use (cr, self->theme->ink, 0.9);
  if (temper_text_size (name).x + 3 <= box.width)
    temper_text_show (cr, name, (TemperVec){ box.x + box.width / 2, box.y + box.height / 2 },
                      (TemperVec){ 0.5, 0.5 });
}

static void
draw_ribbon (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, int index)
{
  const TemperBox box = layout->ribbons[index];
  const TemperThing *agent = &temper_trace_model (self->trace)->things[self->ribbons[index]];
  const TemperAgentSample *samples =
      temper_trace_track (self->trace, self->ribbons[index])->samples;
  const double horizon = temper_chart_horizon (self);
  const int last = temper_chart_sample_at (self, horizon);
  double drawn = -INFINITY;

  temper_colour_use (cr, self->theme->ink, 0.05);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_fill (cr);
  for (int i = MAX (temper_chart_sample_at (self, self->from), 0); i <= last;) {
    const int goal = samples[i].goal;
    const double left = round (
        MAX (temper_chart_x_of (self, layout, temper_chart_time_of_sample (self, i)), box.x));
    while (i <= last && samples[i].goal == goal)
      i++;

    const double right = round (
        temper_chart_x_of (self, layout, MIN (temper_chart_time_of_sample (self, i), horizon)));
    if (goal != TEMPER_NONE && right > drawn && right >= left) {
      draw_stretch (cr, self, (TemperBox){ left, box.y, right - left, box.height },
                    &agent->blueprint->goals[goal]);
      drawn = right;
    }
  }

  g_autofree char *title = g_strdup_printf (_ ("%s’s goal"), agent->label);
  temper_colour_use (
      cr,
      temper_theme_colour_of (self->theme, temper_trace_model (self->trace), self->ribbons[index]),
      1);
  temper_text_draw (cr, self->theme, title,
                    (TemperTextStyle){ .is_bold = true, .max_width = layout->label_width - 6 },
                    (TemperVec){ box.x + box.width + 5, box.y + box.height / 2 },
                    (TemperVec){ 0, 0.5 });
}

static void
draw_playhead (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  const TemperBox all = layout->all;
  const double x =
      temper_chart_x_of (self, layout, temper_clamp (self->playhead, self->from, self->to));

  if (!self->hides_future) {
    cairo_rectangle (cr, round (x), all.y - 2, all.x + all.width - round (x) + 1, all.height + 2);
    temper_colour_use (cr, self->theme->paper, 0.42);
    cairo_fill (cr);
  }
  if (self->playhead < self->from || self->playhead > self->to)
    return;
  temper_colour_use (cr, self->theme->ink, 0.9);
  rule (cr, (TemperVec){ x, all.y - 3 }, (TemperVec){ x, all.y + all.height });
  cairo_move_to (cr, floor (x) - 4, all.y - 8);
  cairo_rel_line_to (cr, 9, 0);
  cairo_rel_line_to (cr, -4.5, 6);
  cairo_fill (cr);
}

/* A diamond on the time axis for each column of pixels that has an intervention. */
static void
draw_interventions (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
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

void
temper_chart_draw (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  for (int i = 0; i < self->n_panels; i++) {
    draw_level_axis (cr, self, layout, layout->panels[i]);
    temper_chart_draw_panel (cr, self, layout, i);
    temper_chart_draw_labels (cr, self, layout, i);
  }
  if (self->n_series == 0) {
    const TemperBox box = layout->panels[0];
    temper_colour_use (cr, self->theme->ink, 0.7);
    temper_text_draw (
        cr, self->theme, _ ("No emotions or needs to show"), (TemperTextStyle){ .scale = 1 },
        (TemperVec){ box.x + box.width / 2, box.y + box.height / 4 }, (TemperVec){ 0.5, 0.5 });
  }
  for (int i = 0; i < self->n_ribbons; i++)
    draw_ribbon (cr, self, layout, i);
  draw_time_axis (cr, self, layout);
  draw_interventions (cr, self, layout);
  if (!isnan (self->playhead))
    draw_playhead (cr, self, layout);
  if (!isnan (self->hover))
    temper_chart_draw_read_out (cr, self, layout);
}
