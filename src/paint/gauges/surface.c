#include "paint/gauges/surface.h"

#include "paint/text.h"

#define FLOOR_SHARE 0.46 /* of the drawing's height; the rest is for the surface's */
#define DARKEST 0.15     /* the shades below this would be lost on dark paper */

enum { LAST = TEMPER_SURFACE_SIDE - 1, SCALE_ROOM = 30 };

/* Right and left count from the front corner along x and y, from 0 to 1. */
typedef struct {
  cairo_t *cr;
  const TemperTheme *theme;
  const TemperSurface *surface;
  TemperVec front;
  TemperVec foot; /* where the front corner of the floor is drawn */
  double half_width, half_depth, height;
} View;

TemperVec
temper_surface_best_front (const TemperSurface *self)
{
  double x_slope = 0;
  double y_slope = 0;

  for (int i = 0; i <= LAST; i++) {
    x_slope += self->heights[LAST][i] - self->heights[0][i];
    y_slope += self->heights[i][LAST] - self->heights[i][0];
  }
  return (TemperVec){ temper_above (0, x_slope), temper_above (0, y_slope) };
}

static TemperVec
project (const View *self, double right, double left, double height)
{
  return (TemperVec){ self->foot.x + (right - left) * self->half_width,
                      self->foot.y - (right + left) * self->half_depth - height * self->height };
}

static void
trace_to (const View *self, double right, double left, double height)
{
  const TemperVec point = project (self, right, left, height);

  cairo_line_to (self->cr, point.x, point.y);
}

static void
draw_walls (const View *self)
{
  cairo_t *cr = self->cr;

  temper_theme_use_ink (cr, self->theme, 0.22);
  for (int level = 0; level <= 2; level++) {
    cairo_new_sub_path (cr);
    trace_to (self, 0, 1, level / 2.0);
    trace_to (self, 1, 1, level / 2.0);
    trace_to (self, 1, 0, level / 2.0);
  }
  for (int post = 0; post <= 2; post++) {
    cairo_new_sub_path (cr);
    trace_to (self, post > 0, post < 2, 0);
    trace_to (self, post > 0, post < 2, 1);
  }
  cairo_stroke (cr);
  temper_theme_use_ink (cr, self->theme, 0.55);
  trace_to (self, 0, 1, 0);
  trace_to (self, 0, 0, 0);
  trace_to (self, 1, 0, 0);
  cairo_stroke (cr);
}

static void
draw_tile (const View *self, int right, int left)
{
  double sum = 0;

  for (int corner = 0; corner < 4; corner++) {
    const int i = right + (corner == 1 || corner == 2);
    const int j = left + (corner >= 2);
    const double height =
        self->surface->heights[self->front.x > 0 ? LAST - i : i][self->front.y > 0 ? LAST - j : j];
    trace_to (self, (double)i / LAST, (double)j / LAST, height);
    sum += height;
  }
  cairo_close_path (self->cr);
  temper_colour_use (self->cr, temper_colour_viridis (DARKEST + (1 - DARKEST) * sum / 4), 1);
  cairo_fill (self->cr);
}

static void
draw_mark (const View *self)
{
  const TemperSurface *surface = self->surface;
  const double right = fabs (surface->mark.x - self->front.x);
  const double left = fabs (surface->mark.y - self->front.y);
  const TemperVec top = project (self, right, left, surface->mark_height);
  cairo_t *cr = self->cr;

  temper_theme_use_ink (cr, self->theme, 0.7);
  cairo_set_dash (cr, (const double[]){ 2, 2 }, 2, 0);
  trace_to (self, right, left, 0);
  cairo_line_to (cr, top.x, top.y);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_arc (cr, top.x, top.y, 4.5, 0, 2 * G_PI);
  temper_colour_use (cr, TEMPER_RGB (0xffffff), 1);
  cairo_fill_preserve (cr);
  temper_colour_use (cr, TEMPER_RGB (0x000000), 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

/* A title that even the smallest type cannot fit on one line takes two. */
static TemperTextStyle
edge_style (const TemperTheme *theme, const char *title, double room)
{
  const double least = TEMPER_SMALL_TEXT * temper_text_least_share (theme, TEMPER_SMALL_TEXT);

  if (temper_text_measure (theme, title, (TemperTextStyle){ least }).x > room)
    return (TemperTextStyle){ least, .max_width = room, .max_lines = 2 };
  return (TemperTextStyle){ .max_width = room };
}

/* The side is 1 for the edge that runs to the right, and -1 for the other. */
static void
label_edge (const View *self, const char *title, bool starts_high, int side)
{
  const TemperVec middle = project (self, side > 0 ? 0.5 : 0, side > 0 ? 0 : 0.5, 0);
  const double length = hypot (self->half_width, self->half_depth);
  cairo_t *cr = self->cr;

  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_rotate (cr, -side * atan2 (self->half_depth, self->half_width));
  temper_text_draw (cr, self->theme, title, edge_style (self->theme, title, length - 28),
                    (TemperVec){ 0, 2 }, (TemperVec){ 0.5, 0 });
  for (int end = -1; end <= 1; end += 2)
    temper_text_draw (cr, self->theme, (end > 0) != starts_high ? "1" : "0", (TemperTextStyle){ 0 },
                      (TemperVec){ end * side * (length / 2 - 6), 2 }, (TemperVec){ 0.5, 0 });
  cairo_restore (cr);
}

static void
draw_labels (const View *self, TemperBox box)
{
  temper_theme_use_ink (self->cr, self->theme, 0.8);
  label_edge (self, self->surface->x_title, self->front.x > 0, 1);
  label_edge (self, self->surface->y_title, self->front.y > 0, -1);
  for (int level = 0; level <= 2; level++)
    temper_text_draw (self->cr, self->theme, temper_digits (level / 2.0).text,
                      (TemperTextStyle){ 0 },
                      temper_vec_add (project (self, 0, 1, level / 2.0), (TemperVec){ -7, 0 }),
                      (TemperVec){ 1, 0.6 });
  temper_colour_use (self->cr, self->theme->ink, 1);
  temper_text_draw (self->cr, self->theme, self->surface->title,
                    (TemperTextStyle){ .is_bold = true, .max_width = box.width / 2 },
                    (TemperVec){ box.x + 2, box.y }, (TemperVec){ 0, 0 });
}

void
temper_surface_draw (cairo_t *cr, const TemperTheme *theme, const TemperSurface *self,
                     TemperVec front, TemperBox box)
{
  const double below = temper_text_line_height (theme) + 4;
  const double room = MAX (box.height - below - 6, 1);
  const View view = { cr,
                      theme,
                      self,
                      front,
                      { box.x + (box.width + SCALE_ROOM - 8) / 2, box.y + box.height - below },
                      MAX (MIN ((box.width - SCALE_ROOM - 8) / 2, room * 0.9), 20),
                      room * FLOOR_SHARE / 2,
                      room * (1 - FLOOR_SHARE) };

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_width (cr, 1);
  draw_walls (&view);
  for (int right = LAST - 1; right >= 0; right--)
    for (int left = LAST - 1; left >= 0; left--)
      draw_tile (&view, right, left);
  draw_mark (&view);
  draw_labels (&view, box);
  cairo_restore (cr);
}

static char *
word_cell (gconstpointer data, int row, int column)
{
  const TemperSurface *surfaces = data;
  const int x = row / TEMPER_SURFACE_SIDE;
  const int y = row % TEMPER_SURFACE_SIDE;

  if (column < 2)
    return g_strdup (
        temper_digits_fixed ((column == 0 ? x : y) / (TEMPER_SURFACE_SIDE - 1.0), 2).text);
  return g_strdup (temper_digits_fixed (surfaces[column - 2].heights[x][y], 3).text);
}

TemperDataTable *
temper_surface_table (const TemperSurface *surfaces, int count, const char *title)
{
  TemperDataTable *table =
      temper_data_table_new (title, g_memdup2 (surfaces, count * sizeof *surfaces), g_free);
  const TemperVec mark = temper_vec_scale (surfaces->mark, TEMPER_SURFACE_SIDE - 1);

  table->word = word_cell;
  table->n_rows = TEMPER_SURFACE_SIDE * TEMPER_SURFACE_SIDE;
  table->present_row = (int)temper_clamp (round (mark.x) * TEMPER_SURFACE_SIDE + round (mark.y), 0,
                                          table->n_rows - 1);
  temper_data_table_add_heading (table, "%s", surfaces->x_title);
  temper_data_table_add_heading (table, "%s", surfaces->y_title);
  for (int i = 0; i < count; i++)
    temper_data_table_add_heading (table, "%s", surfaces[i].title);
  return table;
}
