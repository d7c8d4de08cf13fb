#include "paint/gauges/bars.h"

#include "paint/text.h"

enum { INSET = 6, THICKNESS = 10, HANDLE = 5, GRASP = 9 };

static double
x_of (TemperVec size, double level)
{
  return round (INSET + level * (size.x - 2 * INSET));
}

double
temper_gauge_bar_level_at (TemperVec size, double x)
{
  return temper_clamp ((x - INSET) / MAX (size.x - 2 * INSET, 1), 0, 1);
}

/* The threshold and release hang from above and the base points up from below, so marks at the
 * same level can each be reached. */
int
temper_gauge_bar_mark_at (const TemperGaugeBar *bar, TemperVec size, TemperVec point)
{
  int nearest = TEMPER_NONE;
  double least = INFINITY;

  for (int mark = 0; mark < TEMPER_N_MARKS; mark++) {
    const double across = fabs (point.x - x_of (size, bar->marks[mark]));
    const double distance =
        across + ((mark == TEMPER_MARK_BASE) == (point.y > size.y / 2) ? 0 : GRASP);
    if (across <= GRASP && distance < least) {
      least = distance;
      nearest = mark;
    }
  }
  return nearest;
}

static void
draw_mark (cairo_t *cr, const TemperTheme *theme, const TemperGaugeBar *bar, TemperGaugeMark mark,
           TemperBox track, double x)
{
  const double outward = mark == TEMPER_MARK_BASE ? 1 : -1;
  const double tip = mark == TEMPER_MARK_BASE ? track.y + track.height - 1 : track.y + 1;
  const double half = HANDLE - (bar->lit_mark == (int)mark ? 0 : 1);

  temper_colour_use (cr, theme->ink,
                     bar->lit_mark == (int)mark || mark == TEMPER_MARK_THRESHOLD ? 0.95 : 0.6);
  if (mark != TEMPER_MARK_BASE) {
    cairo_rectangle (cr, x - 1, track.y, mark == TEMPER_MARK_THRESHOLD ? 2 : 1, track.height);
    cairo_fill (cr);
  }
  cairo_move_to (cr, x, tip);
  cairo_line_to (cr, x - half, tip + outward * (half + 2));
  cairo_line_to (cr, x + half, tip + outward * (half + 2));
  cairo_close_path (cr);
  cairo_set_line_width (cr, 1);
  if (mark == TEMPER_MARK_RELEASE)
    cairo_stroke (cr);
  else
    cairo_fill (cr);
}

/* The opacity of a bar that is not lit. */
static double
muted (const TemperTheme *theme)
{
  return theme->is_high_contrast ? 0.75 : 0.5;
}

void
temper_gauge_bar_draw (cairo_t *cr, const TemperTheme *theme, const TemperGaugeBar *bar,
                       TemperVec size)
{
  const TemperBox track = { INSET, round ((size.y - THICKNESS) / 2), size.x - 2 * INSET,
                            THICKNESS };

  if (bar->is_on) {
    temper_path_rounded (
        cr, (TemperBox){ track.x - 2, track.y - 2, track.width + 4, track.height + 4 }, 6);
    temper_colour_use (cr, bar->colour, 0.22);
    cairo_fill (cr);
  }
  temper_path_rounded (cr, track, 4);
  temper_theme_use_ink (cr, theme, 0.11);
  cairo_fill (cr);
  temper_path_rounded (cr, (TemperBox){ track.x, track.y, bar->level * track.width, track.height },
                       4);
  temper_colour_use (cr, bar->colour, bar->is_on ? 1 : muted (theme));
  cairo_fill (cr);
  for (int mark = TEMPER_N_MARKS - 1; mark >= 0; mark--)
    if (!isnan (bar->marks[mark]))
      draw_mark (cr, theme, bar, mark, track, x_of (size, bar->marks[mark]));
}

void
temper_signed_bar_draw (cairo_t *cr, const TemperTheme *theme, const TemperSignedBar *bar,
                        TemperVec size)
{
  const double middle = round (size.x / 2);
  const double length = round (temper_clamp (bar->share, -1, 1) * size.x / 2);
  const double away = bar->share < 0 ? 1 : -1;

  temper_path_rounded (cr, (TemperBox){ 0, 2, size.x, size.y - 4 }, 4);
  temper_theme_use_ink (cr, theme, 0.08);
  cairo_save (cr);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  cairo_rectangle (cr, middle, 0, length, size.y);
  temper_colour_use (cr, bar->colour, bar->stands_out ? 1 : muted (theme));
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_rectangle (cr, middle - 0.5 - away / 2, 0, 1, size.y);
  temper_theme_use_ink (cr, theme, 0.45);
  cairo_fill (cr);
  if (bar->is_own) {
    cairo_arc (cr, middle + away * (middle - 6), size.y / 2, 2, 0, 2 * G_PI);
    cairo_fill (cr);
  }
  temper_theme_use_ink (cr, theme, bar->share == 0 ? 0.5 : 1);
  temper_text_draw (cr, theme, bar->text, (TemperTextStyle){ .is_bold = bar->stands_out },
                    (TemperVec){ middle + 4 * away, size.y / 2 },
                    (TemperVec){ bar->share < 0 ? 0 : 1, 0.5 });
}
