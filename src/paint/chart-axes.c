/* A chart's axes, and the zones and nights that lie behind its lines. */

#include "base/i18n.h"
#include "paint/axis.h"
#include "paint/chart.h"
#include "paint/text.h"

#define HOUR 3600.0
#define DUSK (22 * HOUR)
#define NIGHT_LENGTH (8 * HOUR)

void
temper_chart_rule (cairo_t *cr, TemperVec from, TemperVec to)
{
  cairo_move_to (cr, floor (from.x) + 0.5, floor (from.y) + 0.5);
  cairo_line_to (cr, floor (to.x) + 0.5, floor (to.y) + 0.5);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_zone (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, int panel,
           const TemperZone *zone)
{
  const TemperBox box = layout->panels[panel];
  const double top = MAX (temper_chart_y_of (layout, panel, zone->high), box.y);
  const double bottom = MIN (temper_chart_y_of (layout, panel, zone->low), box.y + box.height);

  if (bottom <= top)
    return;
  cairo_rectangle (cr, box.x, round (top), box.width, round (bottom) - round (top));
  temper_colour_use (cr, zone->colour, zone->strength);
  cairo_fill (cr);
  if (!zone->label || bottom - top < 0.7 * layout->line_height)
    return;
  temper_colour_use (cr, self->theme->ink, 0.6);
  temper_text_draw (cr, self->theme, zone->label, (TemperTextStyle){ .scale = 0.68 },
                    (TemperVec){ box.x + 3, (top + bottom) / 2 }, (TemperVec){ 0, 0.5 });
}

/* Nights too narrow to tell apart would only grey the chart. */
static void
draw_nights (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, TemperBox box)
{
  const TemperModel *model = temper_trace_model (self->trace);
  const double first_dusk = DUSK - model->clock - TEMPER_DAY;

  if (!temper_axis_has_clock (model) || NIGHT_LENGTH * box.width < 2 * (self->to - self->from))
    return;
  for (gint64 day = (gint64)floor ((self->from - first_dusk) / TEMPER_DAY);
       first_dusk + (double)day * TEMPER_DAY < self->to; day++) {
    const double dusk = first_dusk + (double)day * TEMPER_DAY;
    const double left = round (temper_chart_x_of (self, layout, MAX (dusk, self->from)));
    const double right =
        round (temper_chart_x_of (self, layout, MIN (dusk + NIGHT_LENGTH, self->to)));

    if (right > left)
      cairo_rectangle (cr, left, box.y, right - left, box.height);
  }
  if (self->theme->is_dark)
    temper_colour_use (cr, TEMPER_RGB (0x000010), 0.3);
  else
    temper_colour_use (cr, TEMPER_RGB (0x3d3866), 0.08);
  cairo_fill (cr);
}

/* A low panel has room only for the unit. */
static void
draw_axis_title (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, int panel)
{
  const TemperChartAxis *axis = &self->axes[panel];
  const TemperBox box = layout->panels[panel];
  const double room = box.height + layout->line_height;
  g_autofree char *title = axis->unit ? g_strdup_printf (_ ("%s (%s)"), axis->title, axis->unit)
                                      : g_strdup (axis->title);
  g_autoptr (PangoLayout) whole =
      temper_text_layout (cr, self->theme, title, (TemperTextStyle){ 0 });

  cairo_save (cr);
  cairo_translate (cr, 0.25 * layout->line_height, round (box.y + box.height / 2));
  cairo_rotate (cr, -G_PI / 2);
  temper_colour_use (cr, self->theme->ink, 0.7);
  temper_text_draw (
      cr, self->theme, temper_text_size (whole).x > room && axis->unit ? axis->unit : title,
      (TemperTextStyle){ .max_width = room }, (TemperVec){ 0, 0 }, (TemperVec){ 0.5, 0 });
  cairo_restore (cr);
}

void
temper_chart_draw_level_axis (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                              int panel)
{
  const TemperBox box = layout->panels[panel];
  const TemperChartRange range = layout->ranges[panel];
  const double step = temper_axis_round_step (
      (range.high - range.low) * MIN (1.8 * layout->line_height / box.height, 1) * (1 - 1e-9));

  draw_nights (cr, self, layout, box);
  for (int i = 0; i < self->axes[panel].n_zones; i++)
    draw_zone (cr, self, layout, panel, &self->axes[panel].zones[i]);
  for (gint64 i = (gint64)ceil (range.low / step - 1e-6); (double)i <= range.high / step + 1e-6;
       i++) {
    const double y = temper_chart_y_of (layout, panel, (double)i * step);

    temper_colour_use (cr, self->theme->ink, 0.08);
    temper_chart_rule (cr, (TemperVec){ box.x, y }, (TemperVec){ box.x + box.width, y });
    temper_colour_use (cr, self->theme->ink, 0.7);
    temper_text_draw (cr, self->theme, temper_digits ((double)i * step).text,
                      (TemperTextStyle){ 0 }, (TemperVec){ box.x - 5, y }, (TemperVec){ 1, 0.5 });
  }
  temper_colour_use (cr, self->theme->ink, 0.25);
  temper_chart_rule (cr, (TemperVec){ box.x, box.y + box.height },
                     (TemperVec){ box.x + box.width, box.y + box.height });
  draw_axis_title (cr, self, layout, panel);
}

static void
draw_time_tick (cairo_t *cr, const TemperChart *self, TemperVec at, const char *label, bool is_bold)
{
  temper_colour_use (cr, self->theme->ink, 0.4);
  temper_chart_rule (cr, at, (TemperVec){ at.x, at.y + 3 });
  temper_colour_use (cr, self->theme->ink, 0.7);
  temper_text_draw (cr, self->theme, label, (TemperTextStyle){ .is_bold = is_bold },
                    (TemperVec){ at.x, at.y + 4 }, (TemperVec){ 0.5, 0 });
}

/* With a clock, ticks are round times of day, and a midnight bears the name of its day. */
void
temper_chart_draw_time_axis (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  const TemperModel *model = temper_trace_model (self->trace);
  const TemperBox all = layout->all;
  const double line_seconds = (self->to - self->from) * layout->line_height / all.width;
  const bool has_clock = temper_axis_has_clock (model);
  const bool is_wide = has_clock ? 3.4 * line_seconds < 30 : self->to >= HOUR;
  const double step = temper_axis_time_step ((is_wide ? 5 : 3.4) * line_seconds);
  const double origin = has_clock ? model->clock : 0;
  g_autofree char *title = has_clock
                               ? temper_axis_clock_title (origin + self->from, origin + self->to)
                               : g_strdup (temper_axis_time_title (self->to));

  for (gint64 i = (gint64)ceil ((origin + self->from) / step - 1e-6);
       (double)i <= (origin + self->to) / step + 1e-6; i++) {
    const double time = (double)i * step;
    const TemperVec at = { temper_chart_x_of (self, layout, time - origin), all.y + all.height };
    g_autofree char *label = has_clock ? temper_axis_clock_label (time, step)
                                       : g_strdup (temper_axis_time_label (time, step).text);

    draw_time_tick (cr, self, at, label,
                    has_clock && step < TEMPER_DAY && fmod (time, TEMPER_DAY) == 0);
  }
  temper_colour_use (cr, self->theme->ink, 0.7);
  temper_text_draw (
      cr, self->theme, title, (TemperTextStyle){ 0 },
      (TemperVec){ all.x + all.width / 2, all.y + all.height + 2 + layout->line_height },
      (TemperVec){ 0.5, 0 });
}
