/* The ribbons that show each agent's goal over time. A ghost's goals run in a strip below. */

#include "paint/chart/parts.h"
#include "paint/text.h"

typedef struct {
  const TemperChart *chart;
  const TemperChartLayout *layout;
  const TemperBlueprint *colours; /* a goal has the colour of its namesake here */
  TemperBox box;
  bool has_names;
} Ribbon;

static void
draw_stretch (cairo_t *cr, const Ribbon *ribbon, TemperBox box, const TemperPart *goal)
{
  const TemperTheme *theme = ribbon->chart->theme;
  const TemperPart *namesake =
      goal->path ? temper_blueprint_find_part (ribbon->colours, goal->path) : NULL;

  temper_path_rounded (cr, (TemperBox){ box.x, box.y, MAX (box.width - 1, 1), box.height }, 2);
  temper_colour_use (cr, temper_theme_goal_colour (theme, (namesake ? namesake : goal)->index), 1);
  cairo_fill (cr);
  if (box.width < 14 || !ribbon->has_names)
    return;

  g_autoptr (PangoLayout) name =
      temper_text_layout (cr, theme, goal->label, (TemperTextStyle){ .scale = 0.72 });
  temper_theme_use_ink (cr, theme, 0.9);
  if (temper_text_size (name).x + 3 <= box.width)
    temper_text_show (cr, name, temper_box_middle (box), (TemperVec){ 0.5, 0.5 });
}

static double
x_of (const Ribbon *ribbon, const TemperTrace *trace, int sample)
{
  const double time =
      MIN (temper_trace_time_of_sample (trace, sample), temper_chart_horizon (ribbon->chart));

  return round (MAX (temper_chart_x_of (ribbon->chart, ribbon->layout, time), ribbon->box.x));
}

static void
draw_goals (cairo_t *cr, const Ribbon *ribbon, const TemperTrace *trace, const TemperTrack *track)
{
  const TemperBox box = ribbon->box;
  const TemperGoal *goals = temper_trace_model (trace)->things[track->agent].blueprint->goals;
  const int last = temper_trace_sample_at (trace, temper_chart_horizon (ribbon->chart));
  double drawn = -INFINITY;

  temper_theme_use_ink (cr, ribbon->chart->theme, 0.05);
  temper_path_box (cr, box);
  cairo_fill (cr);
  for (int i = MAX (temper_trace_sample_at (trace, ribbon->chart->from), 0); i <= last;) {
    const int goal = track->samples[i].goal;
    const double left = x_of (ribbon, trace, i);
    while (i <= last && track->samples[i].goal == goal)
      i++;

    const double right = x_of (ribbon, trace, i);
    if (goal != TEMPER_NONE && right > drawn && right >= left) {
      draw_stretch (cr, ribbon, (TemperBox){ left, box.y, right - left, box.height },
                    goals[goal].part);
      drawn = right;
    }
  }
}

void
temper_chart_draw_ribbon (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                          int index)
{
  const TemperModel *model = temper_trace_model (self->trace);
  const TemperThingId id = self->ribbons[index];
  const TemperTrack *ghost = temper_chart_ghost_track (self, id);
  const TemperBox box = layout->ribbons[index];
  const TemperBox strip = { box.x, box.y + box.height + 1, box.width, layout->strip_height - 2 };
  g_autofree char *title = temper_chart_ribbon_name (self, id);

  draw_goals (cr, &(Ribbon){ self, layout, model->things[id].blueprint, box, true }, self->trace,
              temper_trace_track (self->trace, id));
  temper_colour_use (cr, temper_theme_colour_of (self->theme, model, id), 1);
  temper_chart_draw_name (cr, self, layout, title, true, (TemperVec){ 0, box.y + box.height / 2 });
  if (ghost)
    draw_goals (cr, &(Ribbon){ self, layout, model->things[id].blueprint, strip, false },
                self->ghost, ghost);
}
