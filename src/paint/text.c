#include "paint/text.h"

#include <pango/pangocairo.h>

#define SMALL 0.8
#define DEFAULT_FONT "Cantarell,Sans 11"

PangoLayout *
temper_text_layout (cairo_t *cr, const TemperTheme *theme, const char *text, TemperTextStyle style)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = theme->font
                                              ? pango_font_description_copy (theme->font)
                                              : pango_font_description_from_string (DEFAULT_FONT);
  const double size =
      pango_font_description_get_size (font) * (style.scale > 0 ? style.scale : SMALL);

  if (pango_font_description_get_size_is_absolute (font))
    pango_font_description_set_absolute_size (font, size);
  else
    pango_font_description_set_size (font, (int)size);
  pango_font_description_set_weight (font, style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  if (style.max_width > 0) {
    pango_layout_set_width (layout, pango_units_from_double (style.max_width));
    pango_layout_set_height (layout, -MAX (style.max_lines, 1));
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_auto_dir (layout, FALSE);
  }
  return layout;
}

TemperVec
temper_text_size (PangoLayout *layout)
{
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  return (TemperVec){ width, height };
}

double
temper_text_line_height (const TemperTheme *theme)
{
  const PangoFontDescription *font = theme->font;
  const double size = font ? pango_units_to_double (pango_font_description_get_size (font)) : 11;

  return round (size *
                (font && pango_font_description_get_size_is_absolute (font) ? 1.1 : 1.1 * 96 / 72));
}

void
temper_text_show (cairo_t *cr, PangoLayout *layout, TemperVec at, TemperVec anchor)
{
  const TemperVec size = temper_text_size (layout);

  cairo_move_to (cr, round (at.x - anchor.x * size.x), round (at.y - anchor.y * size.y));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
temper_text_draw (cairo_t *cr, const TemperTheme *theme, const char *text, TemperTextStyle style,
                  TemperVec at, TemperVec anchor)
{
  g_autoptr (PangoLayout) layout = temper_text_layout (cr, theme, text, style);

  temper_text_show (cr, layout, at, anchor);
}
