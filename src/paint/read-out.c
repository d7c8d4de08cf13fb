#include "paint/read-out.h"

#include "paint/text.h"

#define PADDING ((TemperVec){ 7, 4 })

enum { GAP = 10, EDGE = 2, MOST_LINE_WIDTHS = 30 };

/* A long line wraps, and many lines shrink. */
static PangoLayout *
fit_lines (cairo_t *cr, const TemperTheme *theme, const char *text, TemperVec room)
{
  const double least = TEMPER_SMALL_TEXT * temper_text_least_share (theme, TEMPER_SMALL_TEXT);
  TemperTextStyle style = { TEMPER_SMALL_TEXT, .max_lines = 3 };

  style.max_width = temper_clamp (room.x, 1, MOST_LINE_WIDTHS * temper_text_line_height (theme));

  PangoLayout *lines = temper_text_layout (cr, theme, text, style);
  while (style.scale > least && temper_text_size (lines).y > room.y) {
    style.scale = MAX (style.scale * MIN (room.y / temper_text_size (lines).y, 0.96), least);
    g_object_unref (lines);
    lines = temper_text_layout (cr, theme, text, style);
  }
  return lines;
}

static double
keep_within (double start, double length, double room)
{
  return round (MAX (MIN (start, room - length - EDGE), EDGE)) + 0.5;
}

void
temper_read_out_draw (cairo_t *cr, const TemperTheme *theme, const char *text, TemperBox subject,
                      TemperVec view)
{
  g_autoptr (PangoLayout) lines =
      fit_lines (cr, theme, text,
                 (TemperVec){ view.x - 2 * (PADDING.x + EDGE), view.y - 2 * (PADDING.y + EDGE) });
  const TemperVec size = temper_vec_add (temper_text_size (lines), temper_vec_scale (PADDING, 2));
  const TemperVec middle = temper_box_middle (subject);
  const TemperVec corner = {
    middle.x > view.x / 2 ? subject.x - GAP - size.x : subject.x + subject.width + GAP,
    middle.y > view.y / 2 ? subject.y - GAP - size.y : subject.y + subject.height + GAP
  };
  const TemperBox card = { keep_within (corner.x, size.x, view.x),
                           keep_within (corner.y, size.y, view.y), size.x, size.y };

  temper_path_rounded (cr, card, 6);
  temper_colour_use (cr, theme->paper, 0.96);
  cairo_fill_preserve (cr);
  temper_theme_use_ink (cr, theme, 0.3);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  temper_colour_use (cr, theme->ink, 1);
  temper_text_show (cr, lines, (TemperVec){ card.x + PADDING.x, card.y + PADDING.y },
                    (TemperVec){ 0, 0 });
}
