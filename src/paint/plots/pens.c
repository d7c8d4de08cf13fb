#include "paint/plots/pens.h"

#include "paint/text.h"

/* More dots than this on one spot look no different. */
enum { DEEPEST_PILE = 3 };

void
temper_pen_goal (cairo_t *cr, const TemperTheme *theme, TemperVec from, TemperVec to)
{
  temper_theme_use_ink (cr, theme, 0.8);
  cairo_set_dash (cr, (const double[]){ 5, 3 }, 2, 0);
  temper_draw_rule (cr, from, to);
  cairo_set_dash (cr, NULL, 0, 0);
}

void
temper_pen_point (cairo_t *cr, const TemperTheme *theme, TemperVec at, bool is_hollow)
{
  cairo_arc (cr, at.x, at.y, is_hollow ? 3.4 : 2.8, 0, 2 * G_PI);
  temper_colour_use (cr, is_hollow ? theme->paper : temper_theme_hue (theme, 0), 1);
  cairo_fill_preserve (cr);
  temper_colour_use (cr, temper_theme_hue (theme, 0), 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

void
temper_pen_line (cairo_t *cr, const TemperTheme *theme)
{
  temper_colour_use (cr, temper_theme_hue (theme, 0), 1);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
temper_pen_band (cairo_t *cr, const TemperTheme *theme)
{
  temper_colour_use (cr, temper_theme_hue (theme, 0), 0.22);
  cairo_fill (cr);
}

static void
stripe (cairo_t *cr, TemperBox box)
{
  const double first = floor ((box.x + box.y) / 6) * 6 - box.y;

  cairo_save (cr);
  temper_path_box (cr, box);
  cairo_clip (cr);
  for (int i = 0; 6 * i < box.width + box.height + 6; i++) {
    cairo_move_to (cr, first + 6 * i, box.y);
    cairo_rel_line_to (cr, -box.height, box.height);
  }
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* The second series is striped, so that colour is not all that tells them apart. */
void
temper_pen_bar (cairo_t *cr, const TemperTheme *theme, TemperBox box, int series)
{
  temper_path_box (cr, box);
  temper_colour_use (cr, temper_theme_hue (theme, series), series == 0 ? 0.75 : 0.3);
  cairo_fill (cr);
  temper_colour_use (cr, temper_theme_hue (theme, series), 0.9);
  if (series > 0)
    stripe (cr, box);
}

void
temper_pen_hatch (cairo_t *cr, const TemperTheme *theme, TemperBox box)
{
  temper_theme_use_ink (cr, theme, 0.4);
  stripe (cr, box);
}

void
temper_pen_corner (cairo_t *cr, const TemperTheme *theme, TemperBox box)
{
  const double side = MIN (0.55 * MIN (box.width, box.height), 8);

  cairo_move_to (cr, box.x + box.width - side, box.y);
  cairo_rel_line_to (cr, side, 0);
  cairo_rel_line_to (cr, 0, side);
  temper_colour_use (cr, theme->paper, 1);
  cairo_fill (cr);
}

/* One stretch of a band, over marks that all have an interval. A lone one is a column. */
static void
draw_band (cairo_t *cr, const TemperTheme *theme, const TemperPlotLayout *layout,
           const TemperPlotMark *marks, int count)
{
  for (int i = 0; i < count; i++)
    cairo_line_to (cr, temper_plot_x_of (layout, marks[i].x),
                   temper_plot_y_of (layout, marks[i].high));
  for (int i = count - 1; i >= 0; i--)
    cairo_line_to (cr, temper_plot_x_of (layout, marks[i].x),
                   temper_plot_y_of (layout, marks[i].low));
  if (count == 1) {
    const double top = temper_plot_y_of (layout, marks->high);
    temper_path_box (cr, (TemperBox){ temper_plot_x_of (layout, marks->x) - 4, top, 8,
                                      temper_plot_y_of (layout, marks->low) - top });
  }
  temper_pen_band (cr, theme);
}

static void
draw_curve (cairo_t *cr, const TemperPlot *self, const TemperTheme *theme,
            const TemperPlotLayout *layout)
{
  const bool is_dense = self->n_marks > layout->area.width / 7;

  for (int first = 0, end = 0; first < self->n_marks; first = ++end) {
    while (end < self->n_marks && !isnan (self->marks[end].low))
      end++;
    draw_band (cr, theme, layout, self->marks + first, end - first);
  }
  for (int i = 0; i < self->n_marks; i++) {
    const TemperBox box = temper_plot_box_of (self, layout, i);
    if (isnan (self->marks[i].value))
      cairo_new_sub_path (cr);
    else
      cairo_line_to (cr, box.x, box.y);
  }
  temper_pen_line (cr, theme);
  for (int i = 0; i < self->n_marks; i++) {
    const TemperBox box = temper_plot_box_of (self, layout, i);
    if (!is_dense || self->marks[i].n_missing > 0)
      temper_pen_point (cr, theme, (TemperVec){ box.x, box.y }, self->marks[i].n_missing > 0);
  }
}

static void
draw_cell (cairo_t *cr, const TemperPlot *self, const TemperTheme *theme,
           const TemperPlotLayout *layout, int index)
{
  const TemperPlotMark *mark = &self->marks[index];
  const TemperBox box = temper_plot_box_of (self, layout, index);
  const double share = temper_ruler_share (&layout->shade, mark->value);

  if (isnan (mark->value)) {
    temper_pen_hatch (cr, theme, box);
    return;
  }
  temper_path_box (cr, box);
  temper_colour_use (cr, temper_colour_viridis (share), 1);
  cairo_fill (cr);
  if (mark->n_missing > 0)
    temper_pen_corner (cr, theme, box);
  if (box.width < 2.4 * layout->line_height || box.height < 1.3 * layout->line_height)
    return;
  temper_colour_use (cr, TEMPER_RGB (share > 0.47 ? 0x000000 : 0xffffff), 0.92);
  temper_text_draw (cr, theme, temper_plot_digits (mark->value, self->value.scale).text,
                    (TemperTextStyle){ .scale = 0.7, .max_width = box.width },
                    temper_box_middle (box), (TemperVec){ 0.5, 0.5 });
}

/* No dot is left out unless others cover its very spot, so an outlier always shows. */
static void
draw_dots (cairo_t *cr, const TemperPlot *self, const TemperTheme *theme,
           const TemperPlotLayout *layout)
{
  const bool is_crowded = self->n_marks > 1500;
  const int columns = (int)layout->width / 2 + 1;
  const int rows = (int)layout->height / 2 + 1;
  g_autoptr (TemperArena) arena = temper_arena_new ();
  guint8 *piles = TEMPER_NEW (arena, guint8, columns * rows);

  temper_colour_use (cr, temper_theme_hue (theme, 0), is_crowded ? 0.5 : 0.6);
  for (int i = 0; i < self->n_marks; i++) {
    const TemperBox box = temper_plot_box_of (self, layout, i);
    guint8 *pile = &piles[(int)temper_clamp (box.y / 2, 0, rows - 1) * columns +
                          (int)temper_clamp (box.x / 2, 0, columns - 1)];
    if (*pile == DEEPEST_PILE)
      continue;
    ++*pile;
    if (is_crowded)
      cairo_rectangle (cr, round (box.x - 1.5), round (box.y - 1.5), 3, 3);
    else
      cairo_arc (cr, box.x, box.y, 2.8, 0, 2 * G_PI);
    cairo_fill (cr);
  }
}

static void
draw_bar (cairo_t *cr, const TemperPlot *self, const TemperTheme *theme,
          const TemperPlotLayout *layout, int index)
{
  const TemperPlotMark *mark = &self->marks[index];
  const TemperBox box = temper_plot_box_of (self, layout, index);
  const double y = box.y + box.height / 2;
  const double cap = MIN (box.height / 4, 4);
  const double ends[] = { temper_plot_x_of (layout, mark->low),
                          temper_plot_x_of (layout, mark->high) };

  temper_pen_bar (cr, theme, box, mark->series);
  if (isnan (mark->low))
    return;
  temper_colour_use (cr, theme->ink, 1);
  temper_draw_rule (cr, (TemperVec){ ends[0], y }, (TemperVec){ ends[1], y });
  for (int i = 0; i < 2; i++)
    temper_draw_rule (cr, (TemperVec){ ends[i], y - cap }, (TemperVec){ ends[i], y + cap });
}

void
temper_plot_draw_marks (cairo_t *cr, const TemperPlot *self, const TemperTheme *theme,
                        const TemperPlotLayout *layout)
{
  if (self->form == TEMPER_PLOT_CURVE)
    draw_curve (cr, self, theme, layout);
  else if (self->form == TEMPER_PLOT_SCATTER)
    draw_dots (cr, self, theme, layout);
  else
    for (int i = 0; i < self->n_marks; i++)
      (self->form == TEMPER_PLOT_HEAT ? draw_cell : draw_bar) (cr, self, theme, layout, i);
}
