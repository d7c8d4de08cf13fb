/* A chart's axes, and the zones and nights that lie behind its lines. */

#include "base/i18n.h"
#include "paint/axis.h"
#include "paint/chart/parts.h"
#include "paint/text.h"

#define DUSK (22 * TEMPER_HOUR)
#define NIGHT_LENGTH (8 * TEMPER_HOUR)

/* What lifts a panel's zones: samples, or NULL for nothing. */
static const TemperGaugeSample *
tide_of (const TemperChart *self, int panel)
{
  const int subject = temper_chart_subject_of (self, panel);

  if (!self->axes[panel].tide || subject == TEMPER_NONE ||
      temper_trace_count_samples (self->trace) == 0)
    return NULL;

  const TemperTrack *track = temper_trace_track (self->trace, self->series[subject].agent);
  const int channel = temper_track_find_channel (track, self->axes[panel].tide);
  return channel != TEMPER_NONE ? track->gauges[channel] : NULL;
}

static double
y_of_edge (const TemperChart *self, const TemperChartLayout *layout, int panel,
           const TemperGaugeSample *tide, TemperVec edge)
{
  const TemperBox box = layout->panels[panel];
  const double lift =
      tide ? tide[temper_trace_sample_at (self->trace, temper_chart_time_at (self, layout, edge.x))]
                 .last
           : 0;
  const double y = temper_chart_y_of (layout, panel, edge.y + lift);

  return temper_clamp (tide ? y : round (y), box.y, box.y + box.height);
}

static void
draw_zone (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, int panel,
           const TemperZone *zone)
{
  const TemperBox box = layout->panels[panel];
  const TemperGaugeSample *tide = tide_of (self, panel);
  const int n_steps = tide ? (int)ceil (box.width / 4) : 1;
  const double top = y_of_edge (self, layout, panel, tide, (TemperVec){ box.x, zone->high });
  const double bottom = y_of_edge (self, layout, panel, tide, (TemperVec){ box.x, zone->low });

  /* Along the upper edge, and back along the lower. */
  for (int i = 0; i <= 2 * n_steps + 1; i++) {
    const double x = box.x + box.width * MIN (i, 2 * n_steps + 1 - i) / n_steps;
    cairo_line_to (cr, x,
                   y_of_edge (self, layout, panel, tide,
                              (TemperVec){ x, i <= n_steps ? zone->high : zone->low }));
  }
  temper_colour_use (cr, zone->colour, zone->strength);
  cairo_fill (cr);
  if (!zone->label || bottom - top < 0.7 * layout->line_height)
    return;
  temper_theme_use_ink (cr, self->theme, 0.6);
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
  const double room = box.height + 0.8 * layout->line_height;
  const char *brief = axis->unit ? axis->unit : axis->brief_title;
  g_autofree char *title = axis->unit ? g_strdup_printf (_ ("%s (%s)"), axis->title, axis->unit)
                                      : g_strdup (axis->title);
  const bool fits = temper_text_measure (self->theme, title, (TemperTextStyle){ 0 }).x <= room;

  cairo_save (cr);
  cairo_translate (cr, 0.25 * layout->line_height, round (box.y + box.height / 2));
  cairo_rotate (cr, -G_PI / 2);
  temper_theme_use_ink (cr, self->theme, 0.7);
  temper_text_draw (cr, self->theme, fits || !brief ? title : brief,
                    (TemperTextStyle){ .max_width = room }, (TemperVec){ 0, 0 },
                    (TemperVec){ 0.5, 0 });
  cairo_restore (cr);
}

static void
draw_level_tick (cairo_t *cr, const TemperChart *self, TemperBox box, double y, double value)
{
  temper_theme_use_ink (cr, self->theme, 0.08);
  temper_draw_rule (cr, (TemperVec){ box.x, y }, (TemperVec){ box.x + box.width, y });
  temper_theme_use_ink (cr, self->theme, 0.7);
  temper_text_draw (cr, self->theme, temper_digits (value).text, (TemperTextStyle){ 0 },
                    (TemperVec){ box.x - 5, y }, (TemperVec){ 1, 0.5 });
}

/* One tick gives no scale, so a panel too low for two round ones has them at its ends. */
static void
draw_level_ticks (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, int panel)
{
  const TemperBox box = layout->panels[panel];
  const TemperChartRange range = layout->ranges[panel];
  const double step = temper_axis_round_step (
      (range.high - range.low) * MIN (1.8 * layout->line_height / box.height, 1) * (1 - 1e-9));
  const gint64 first = (gint64)ceil (range.low / step - 1e-6);
  const gint64 last = (gint64)floor (range.high / step + 1e-6);

  for (gint64 i = first; i <= last && last > first; i++)
    draw_level_tick (cr, self, box, temper_chart_y_of (layout, panel, (double)i * step),
                     (double)i * step);
  if (last <= first) {
    draw_level_tick (cr, self, box, box.y + box.height, range.low);
    draw_level_tick (cr, self, box, box.y, range.high);
  }
}

static void
draw_lanes (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, int panel)
{
  for (int i = 0; i < self->n_series; i++) {
    if (self->series[i].panel != panel)
      continue;

    const TemperBox lane = temper_chart_box_of (self, layout, i);
    temper_theme_use_ink (cr, self->theme, 0.045);
    temper_path_box (cr, lane);
    cairo_fill (cr);
    if (lane.height < 1.8 * layout->line_height)
      continue;
    draw_level_tick (cr, self, lane, lane.y + lane.height, layout->ranges[panel].low);
    temper_text_draw (cr, self->theme, temper_digits (layout->ranges[panel].high).text,
                      (TemperTextStyle){ 0 }, (TemperVec){ lane.x - 5, lane.y },
                      (TemperVec){ 1, 0.15 });
  }
}

/* From where the lanes begin, or further left if it is long. */
static void
draw_legend (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout, int panel)
{
  const TemperBox box = layout->panels[panel];
  g_autoptr (PangoLayout) text =
      temper_text_layout (cr, self->theme, self->axes[panel].lanes,
                          (TemperTextStyle){ 0.7, false, MAX (layout->size.x - 4, 1) });
  const double x = fmin (box.x + 2, layout->size.x - 2 - temper_text_size (text).x);

  temper_theme_use_ink (cr, self->theme, 0.75);
  temper_text_show (cr, text, (TemperVec){ x, box.y + 1 }, (TemperVec){ 0, 1 });
}

void
temper_chart_draw_level_axis (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                              int panel)
{
  const TemperBox box = layout->panels[panel];

  draw_nights (cr, self, layout, box);
  for (int i = 0; i < self->axes[panel].n_zones; i++)
    draw_zone (cr, self, layout, panel, &self->axes[panel].zones[i]);
  if (self->axes[panel].lanes) {
    draw_lanes (cr, self, layout, panel);
    draw_legend (cr, self, layout, panel);
  } else {
    draw_level_ticks (cr, self, layout, panel);
  }
  temper_theme_use_ink (cr, self->theme, 0.25);
  temper_draw_rule (cr, (TemperVec){ box.x, box.y + box.height },
                    (TemperVec){ box.x + box.width, box.y + box.height });
  draw_axis_title (cr, self, layout, panel);
}

static void
draw_time_tick (cairo_t *cr, const TemperChart *self, TemperVec at, const char *label, bool is_bold)
{
  temper_theme_use_ink (cr, self->theme, 0.4);
  temper_draw_rule (cr, at, (TemperVec){ at.x, at.y + 3 });
  temper_theme_use_ink (cr, self->theme, 0.7);
  temper_text_draw (cr, self->theme, label, (TemperTextStyle){ .is_bold = is_bold },
                    (TemperVec){ at.x, at.y + 4 }, (TemperVec){ 0.5, 0 });
}

/* Under the middle of the axis if it can be, and short of the ghost's name. */
static void
draw_time_title (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                 const char *title)
{
  const TemperBox all = layout->all;
  const double end = self->ghost ? all.x + all.width : layout->size.x;
  g_autoptr (PangoLayout) text = temper_text_layout (
      cr, self->theme, title, (TemperTextStyle){ .max_width = MAX (end - 2, 1) });
  const double width = temper_text_size (text).x;

  temper_theme_use_ink (cr, self->theme, 0.7);
  temper_text_show (cr, text,
                    (TemperVec){ MAX (MIN (all.x + (all.width - width) / 2, end - width), 2),
                                 all.y + all.height + 2 + layout->line_height },
                    (TemperVec){ 0, 0 });
}

/* With a clock, ticks are round times of day, and a midnight bears the name of its day. */
void
temper_chart_draw_time_axis (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  const TemperModel *model = temper_trace_model (self->trace);
  const TemperBox all = layout->all;
  const double line_seconds = (self->to - self->from) * layout->line_height / all.width;
  const bool has_clock = temper_axis_has_clock (model);
  const bool is_wide = has_clock ? 3.4 * line_seconds < 30 : self->to >= TEMPER_HOUR;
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
  draw_time_title (cr, self, layout, title);
}
