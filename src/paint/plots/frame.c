/* A plot's frame: axes, key and legend, and what is drawn over it. */

#include "paint/plots/pens.h"
#include "paint/text.h"

typedef struct {
  cairo_t *cr;
  const TemperPlot *plot;
  const TemperTheme *theme;
  const TemperPlotLayout *layout;
} Frame;

static void
write_at (const Frame *self, const char *text, double max_width, TemperVec at, TemperVec anchor)
{
  temper_theme_use_ink (self->cr, self->theme, 0.78);
  temper_text_draw (self->cr, self->theme, text, (TemperTextStyle){ .max_width = max_width }, at,
                    anchor);
}

static void
write_title (const Frame *self, const char *title, TemperVec at, double turn, double max_width)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, round (at.x), round (at.y));
  cairo_rotate (self->cr, turn);
  temper_colour_use (self->cr, self->theme->ink, 1);
  temper_text_draw (self->cr, self->theme, title, (TemperTextStyle){ .max_width = max_width },
                    (TemperVec){ 0, 0 }, (TemperVec){ 0.5, 0.5 });
  cairo_restore (self->cr);
}

static void
write_upright_title (const Frame *self, const char *title, double x)
{
  const TemperBox area = self->layout->area;

  write_title (self, title, (TemperVec){ x, area.y + area.height / 2 }, -G_PI / 2,
               area.height + 2 * self->layout->line_height);
}

static void
draw_axis_across (const Frame *self, const TemperPlotAxis *axis)
{
  const TemperRuler *ruler = &self->layout->across;
  const TemperBox area = self->layout->area;
  const double bottom = area.y + area.height;

  for (int i = 0; !isnan (temper_ruler_tick (ruler, i)); i++) {
    const double tick = temper_ruler_tick (ruler, i);
    const double x = temper_plot_x_of (self->layout, tick);
    temper_colour_use (self->cr, self->theme->ink,
                       self->plot->form == TEMPER_PLOT_BARS && tick == 0 ? 0.4 : 0.07);
    temper_draw_rule (self->cr, (TemperVec){ x, area.y }, (TemperVec){ x, bottom });
    temper_theme_use_ink (self->cr, self->theme, 0.4);
    temper_draw_rule (self->cr, (TemperVec){ x, bottom }, (TemperVec){ x, bottom + 4 });
    write_at (self, temper_ruler_label (ruler, axis->scale, tick).text, 0,
              (TemperVec){ x, bottom + 5 }, (TemperVec){ 0.5, 0 });
  }
  temper_theme_use_ink (self->cr, self->theme, 0.4);
  temper_draw_rule (self->cr, (TemperVec){ area.x, bottom },
                    (TemperVec){ area.x + area.width, bottom });
  write_title (self, axis->title,
               (TemperVec){ area.x + area.width / 2, bottom + 2 * self->layout->line_height }, 0,
               area.width);
}

static void
draw_axis_upwards (const Frame *self, const TemperPlotAxis *axis)
{
  const TemperRuler *ruler = &self->layout->up;
  const TemperBox area = self->layout->area;

  for (int i = 0; !isnan (temper_ruler_tick (ruler, i)); i++) {
    const double tick = temper_ruler_tick (ruler, i);
    const double y = temper_plot_y_of (self->layout, tick);
    temper_theme_use_ink (self->cr, self->theme, 0.1);
    temper_draw_rule (self->cr, (TemperVec){ area.x, y }, (TemperVec){ area.x + area.width, y });
    temper_theme_use_ink (self->cr, self->theme, 0.4);
    temper_draw_rule (self->cr, (TemperVec){ area.x - 4, y }, (TemperVec){ area.x, y });
    write_at (self, temper_ruler_label (ruler, axis->scale, tick).text, 0,
              (TemperVec){ area.x - 7, y }, (TemperVec){ 1, 0.5 });
  }
  write_upright_title (self, axis->title, self->layout->line_height);
}

static void
draw_row_names (const Frame *self)
{
  const double right = self->layout->area.x - 7;

  for (int i = 0; i < self->plot->n_rows; i++)
    write_at (self, self->plot->rows[i], right - 2,
              (TemperVec){ right, temper_plot_y_of (self->layout, i) }, (TemperVec){ 1, 0.5 });
}

static void
draw_lane (const Frame *self)
{
  const TemperBox lane = self->layout->lane;

  temper_path_rounded (self->cr, lane, 4);
  temper_theme_use_ink (self->cr, self->theme, 0.06);
  cairo_fill (self->cr);
  write_at (self, self->plot->no_value, 0, (TemperVec){ lane.x - 7, lane.y + lane.height / 2 },
            (TemperVec){ 1, 0.5 });
}

static void
draw_shades (const Frame *self)
{
  const TemperRuler *ruler = &self->layout->shade;
  const TemperBox box = self->layout->shades;
  cairo_pattern_t *shades = cairo_pattern_create_linear (0, box.y + box.height, 0, box.y);

  for (int i = 0; i <= 16; i++) {
    const TemperColour colour = temper_colour_viridis (i / 16.0);
    cairo_pattern_add_color_stop_rgb (shades, i / 16.0, colour.red, colour.green, colour.blue);
  }
  cairo_set_source (self->cr, shades);
  cairo_pattern_destroy (shades);
  temper_path_box (self->cr, box);
  cairo_fill (self->cr);
  for (int i = 0; !isnan (temper_ruler_tick (ruler, i)); i++) {
    const double tick = temper_ruler_tick (ruler, i);
    const TemperVec at = { box.x + box.width + 3,
                           box.y + (1 - temper_ruler_share (ruler, tick)) * box.height };
    temper_theme_use_ink (self->cr, self->theme, 0.4);
    temper_draw_rule (self->cr, (TemperVec){ at.x - 3, at.y }, at);
    write_at (self, temper_ruler_label (ruler, self->plot->value.scale, tick).text, 0,
              (TemperVec){ at.x + 3, at.y }, (TemperVec){ 0, 0.5 });
  }
  write_upright_title (self, self->plot->value.title,
                       self->layout->width - self->layout->line_height);
}

/* Names the sign that was just drawn in the swatch, and moves that on to the next place. */
static void
name_sign (const Frame *self, TemperBox *swatch, const char *name)
{
  const double x = swatch->x + swatch->width + 5;
  g_autoptr (PangoLayout) text =
      temper_text_layout (self->cr, self->theme, name,
                          (TemperTextStyle){ .max_width = MAX (self->layout->width - x, 1) });

  temper_theme_use_ink (self->cr, self->theme, 0.78);
  temper_text_show (self->cr, text, (TemperVec){ x, swatch->y + swatch->height / 2 },
                    (TemperVec){ 0, 0.5 });
  swatch->x = x + temper_text_size (text).x + 14;
}

static TemperVec
along (const TemperBox *swatch, double share)
{
  return (TemperVec){ swatch->x + share * swatch->width, swatch->y + swatch->height / 2 };
}

static bool
has_gaps (const TemperPlot *plot, bool in_marks_with_value)
{
  for (int i = 0; i < plot->n_marks; i++)
    if (plot->marks[i].n_missing > 0 && !isnan (plot->marks[i].value) == in_marks_with_value)
      return true;
  return false;
}

static void
draw_curve_key (const Frame *self, TemperBox *swatch)
{
  cairo_move_to (self->cr, swatch->x, along (swatch, 0).y);
  cairo_rel_line_to (self->cr, swatch->width, 0);
  temper_pen_line (self->cr, self->theme);
  name_sign (self, swatch, self->plot->series[0]);
  temper_path_box (self->cr, *swatch);
  temper_pen_band (self->cr, self->theme);
  name_sign (self, swatch, self->plot->series[1]);
  if (has_gaps (self->plot, true)) {
    temper_pen_point (self->cr, self->theme, along (swatch, 0.7), true);
    name_sign (self, swatch, self->plot->partial);
  }
}

static void
draw_heat_key (const Frame *self, TemperBox *swatch)
{
  if (has_gaps (self->plot, false)) {
    temper_pen_hatch (self->cr, self->theme, *swatch);
    name_sign (self, swatch, self->plot->no_value);
  }
  if (has_gaps (self->plot, true)) {
    temper_path_box (self->cr, *swatch);
    temper_colour_use (self->cr, temper_colour_viridis (0.5), 1);
    cairo_fill (self->cr);
    temper_pen_corner (self->cr, self->theme, *swatch);
    name_sign (self, swatch, self->plot->partial);
  }
}

static void
draw_key (const Frame *self)
{
  const TemperPlot *plot = self->plot;
  const double line = self->layout->line_height;
  TemperBox swatch = { MIN (self->layout->area.x, 5 * line), round (0.6 * line), line + 2,
                       round (0.8 * line) };

  if (plot->form == TEMPER_PLOT_CURVE)
    draw_curve_key (self, &swatch);
  if (plot->form == TEMPER_PLOT_HEAT)
    draw_heat_key (self, &swatch);
  for (int i = 0; plot->form == TEMPER_PLOT_BARS && i < 2; i++) {
    temper_pen_bar (self->cr, self->theme, swatch, i);
    name_sign (self, &swatch, plot->series[i]);
  }
  if (!isnan (plot->goal)) {
    temper_pen_goal (self->cr, self->theme, along (&swatch, 0), along (&swatch, 1));
    name_sign (self, &swatch, plot->goal_name);
  }
}

static void
draw_remarks (const Frame *self)
{
  const TemperBox area = self->layout->area;
  const TemperBox note = self->layout->note;

  temper_theme_use_ink (self->cr, self->theme, 0.7);
  if (self->plot->note)
    temper_text_draw (self->cr, self->theme, self->plot->note,
                      (TemperTextStyle){ .scale = 0.76, .max_width = note.width, .max_lines = 3 },
                      (TemperVec){ note.x, note.y }, (TemperVec){ 0, 0 });
  if (self->plot->n_marks == 0 && self->plot->blank)
    temper_text_draw (self->cr, self->theme, self->plot->blank,
                      (TemperTextStyle){ .scale = 1, .max_width = area.width, .max_lines = 3 },
                      temper_box_middle (area), (TemperVec){ 0.5, 0.5 });
}

void
temper_plot_draw (cairo_t *cr, const TemperPlot *self, const TemperTheme *theme,
                  const TemperPlotLayout *layout)
{
  const Frame frame = { cr, self, theme, layout };
  const double goal = temper_plot_y_of (layout, self->goal);

  draw_axis_across (&frame, self->form == TEMPER_PLOT_BARS ? &self->value : &self->x);
  if (self->form == TEMPER_PLOT_BARS)
    draw_row_names (&frame);
  else
    draw_axis_upwards (&frame, self->form == TEMPER_PLOT_HEAT ? &self->y : &self->value);
  if (self->form == TEMPER_PLOT_HEAT)
    draw_shades (&frame);
  if (layout->lane.height > 0)
    draw_lane (&frame);
  if (!isnan (goal))
    temper_pen_goal (cr, theme, (TemperVec){ layout->area.x, goal },
                     (TemperVec){ layout->area.x + layout->area.width, goal });
  temper_plot_draw_marks (cr, self, theme, layout);
  draw_key (&frame);
  draw_remarks (&frame);
}

/* Ink on paper, which shows against any shade. */
void
temper_plot_draw_ring (cairo_t *cr, const TemperTheme *theme, TemperBox mark, bool is_bold)
{
  if (mark.width > 0)
    temper_path_box (cr, mark);
  else
    cairo_arc (cr, mark.x, mark.y, 7, 0, 2 * G_PI);
  temper_colour_use (cr, theme->paper, 0.9);
  cairo_set_line_width (cr, is_bold ? 5 : 3.5);
  cairo_stroke_preserve (cr);
  temper_colour_use (cr, theme->ink, 1);
  cairo_set_line_width (cr, is_bold ? 2.5 : 1.2);
  cairo_stroke (cr);
}

void
temper_plot_draw_read_out (cairo_t *cr, const TemperTheme *theme, const TemperPlotLayout *layout,
                           TemperBox mark, const char *text)
{
  g_autoptr (PangoLayout) lines = temper_text_layout (
      cr, theme, text, (TemperTextStyle){ .max_width = 0.55 * layout->width, .max_lines = 2 });
  const TemperVec size = temper_vec_add (temper_text_size (lines), (TemperVec){ 14, 8 });
  const double right = mark.x + mark.width + 12;
  const double below = mark.y + mark.height + 10;
  const TemperBox box = {
    round (MAX (right + size.x < layout->width ? right : mark.x - 12 - size.x, 2)) + 0.5,
    round (MAX (below + size.y < layout->height ? below : mark.y - 10 - size.y, 2)) + 0.5, size.x,
    size.y
  };

  temper_path_rounded (cr, box, 6);
  temper_colour_use (cr, theme->paper, 0.96);
  cairo_fill_preserve (cr);
  temper_theme_use_ink (cr, theme, 0.3);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  temper_colour_use (cr, theme->ink, 1);
  temper_text_show (cr, lines, (TemperVec){ box.x + 7, box.y + 4 }, (TemperVec){ 0, 0 });
}
