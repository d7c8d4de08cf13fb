/* A plot's frame: axes, key and legend, and what is drawn over it. */

#include "paint/plots/pens.h"
#include "paint/read-out.h"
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

/* The side is 0 at the left edge, and 1 at the right. */
static void
write_upright_title (const Frame *self, const char *title, int side)
{
  const TemperPlotLayout *layout = self->layout;
  const double inset = 0.4 * layout->line_height;

  cairo_save (self->cr);
  cairo_translate (self->cr, round (side ? layout->width - inset : inset),
                   round (temper_box_middle (layout->area).y));
  cairo_rotate (self->cr, -G_PI / 2);
  temper_colour_use (self->cr, self->theme->ink, 1);
  temper_text_draw (self->cr, self->theme, title, temper_plot_upright_style (layout),
                    (TemperVec){ 0, 0 }, (TemperVec){ 0.5, side });
  cairo_restore (self->cr);
}

/* Under the middle of the area if it can be. */
static void
write_level_title (const Frame *self, const char *title)
{
  const TemperPlotLayout *layout = self->layout;
  g_autoptr (PangoLayout) text = temper_text_layout (
      self->cr, self->theme, title, (TemperTextStyle){ .max_width = MAX (layout->width - 8, 1) });
  const double half = temper_text_size (text).x / 2 + 4;

  temper_colour_use (self->cr, self->theme->ink, 1);
  temper_text_show (
      self->cr, text,
      (TemperVec){ MAX (MIN (temper_box_middle (layout->area).x, layout->width - half), half),
                   layout->area.y + layout->area.height + 2 * layout->line_height },
      (TemperVec){ 0.5, 0.5 });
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
  write_level_title (self, axis->title);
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
  write_upright_title (self, axis->title, 0);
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
  write_upright_title (self, self->plot->value.title, 1);
}

static void
draw_sign (cairo_t *cr, const TemperTheme *theme, TemperPlotSign sign, TemperBox swatch)
{
  const TemperVec left = { swatch.x, swatch.y + swatch.height / 2 };
  const TemperVec right = { swatch.x + swatch.width, left.y };

  switch (sign) {
  case TEMPER_SIGN_LINE:
    cairo_move_to (cr, left.x, left.y);
    cairo_line_to (cr, right.x, right.y);
    temper_pen_line (cr, theme);
    break;
  case TEMPER_SIGN_BAND:
    temper_path_box (cr, swatch);
    temper_pen_band (cr, theme);
    break;
  case TEMPER_SIGN_HOLLOW_POINT:
    temper_pen_point (cr, theme, (TemperVec){ left.x + 0.7 * swatch.width, left.y }, true);
    break;
  case TEMPER_SIGN_HATCH:
    temper_pen_hatch (cr, theme, swatch);
    break;
  case TEMPER_SIGN_CORNER:
    temper_path_box (cr, swatch);
    temper_colour_use (cr, temper_colour_viridis (0.5), 1);
    cairo_fill (cr);
    temper_pen_corner (cr, theme, swatch);
    break;
  case TEMPER_SIGN_FIRST_BAR:
  case TEMPER_SIGN_SECOND_BAR:
    temper_pen_bar (cr, theme, swatch, sign == TEMPER_SIGN_SECOND_BAR);
    break;
  case TEMPER_SIGN_GOAL:
    temper_pen_goal (cr, theme, left, right);
    break;
  }
}

static void
draw_key (const Frame *self)
{
  for (int i = 0; i < self->layout->n_key_entries; i++) {
    const TemperKeyEntry *entry = &self->layout->key[i];
    const TemperVec at = { entry->swatch.x + entry->swatch.width + TEMPER_KEY_GAP,
                           temper_box_middle (entry->swatch).y };

    draw_sign (self->cr, self->theme, entry->sign, entry->swatch);
    write_at (self, entry->name, MAX (self->layout->width - at.x, 1), at, (TemperVec){ 0, 0.5 });
  }
}

static void
draw_remarks (const Frame *self)
{
  const TemperBox area = self->layout->area;

  temper_theme_use_ink (self->cr, self->theme, 0.7);
  if (self->plot->note)
    temper_text_draw (self->cr, self->theme, self->plot->note,
                      temper_plot_note_style (self->layout), self->layout->note,
                      (TemperVec){ 0, 0 });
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
  temper_read_out_draw (cr, theme, text, mark, (TemperVec){ layout->width, layout->height });
}
