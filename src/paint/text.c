#include "paint/text.h"

#include <pango/pangocairo.h>

#define DEFAULT_FONT "Cantarell,Sans"
#define DEFAULT_POINTS 11
#define PIXELS_PER_POINT (96.0 / 72)

/* Large text shrinks no further than to the usual size, and any text only while it can be read. */
#define LEAST_SHARE (2.0 / 3)
#define LEAST_PIXELS 9

enum { MOST_REMEMBERED = 1024 };

static double
pixels_of (const TemperTheme *theme)
{
  const PangoFontDescription *font = theme->font;
  const double size =
      font ? pango_units_to_double (pango_font_description_get_size (font)) : DEFAULT_POINTS;

  return theme->text_scale * size *
         (font && pango_font_description_get_size_is_absolute (font) ? 1 : PIXELS_PER_POINT);
}

static double
scale_of (TemperTextStyle style)
{
  return style.scale > 0 ? style.scale : TEMPER_SMALL_TEXT;
}

double
temper_text_line_height (const TemperTheme *theme)
{
  return round (1.1 * pixels_of (theme));
}

double
temper_text_least_share (const TemperTheme *theme, double scale)
{
  return temper_clamp (LEAST_PIXELS / (scale * pixels_of (theme)), LEAST_SHARE, 1);
}

static void
set_font (PangoLayout *layout, const TemperTheme *theme, double scale, bool is_bold)
{
  g_autoptr (PangoFontDescription) font = theme->font
                                              ? pango_font_description_copy (theme->font)
                                              : pango_font_description_from_string (DEFAULT_FONT);

  pango_font_description_set_absolute_size (font, scale * pixels_of (theme) * PANGO_SCALE);
  pango_font_description_set_weight (font, is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
}

/* Letters that are moved to whole pixels are unevenly spaced in print. */
static void
free_from_pixels (PangoLayout *layout)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (pango_layout_get_context (layout), options);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_context_changed (layout);
  cairo_font_options_destroy (options);
}

/* Widths are only roughly in proportion to the size, since letters keep to whole pixels. */
static void
shrink_to_fit (PangoLayout *layout, const TemperTheme *theme, TemperTextStyle style)
{
  const TemperVec whole = temper_text_measure (theme, pango_layout_get_text (layout),
                                               (TemperTextStyle){ style.scale, style.is_bold });
  const double least = temper_text_least_share (theme, scale_of (style));
  double share = MIN (style.max_width / whole.x, 1) + 0.03;

  do {
    share = MAX (share - 0.03, least);
    set_font (layout, theme, share * scale_of (style), style.is_bold);
  } while (share > least && pango_layout_is_ellipsized (layout));
}

PangoLayout *
temper_text_layout (cairo_t *cr, const TemperTheme *theme, const char *text, TemperTextStyle style)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);

  if (theme->is_printed)
    free_from_pixels (layout);
  set_font (layout, theme, scale_of (style), style.is_bold);
  pango_layout_set_text (layout, text, -1);
  if (style.max_width > 0) {
    pango_layout_set_width (layout, pango_units_from_double (style.max_width));
    pango_layout_set_height (layout, -MAX (style.max_lines, 1));
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_auto_dir (layout, FALSE);
    if (style.max_lines <= 1 && pango_layout_is_ellipsized (layout))
      shrink_to_fit (layout, theme, style);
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

static TemperVec
measure_afresh (const TemperTheme *theme, const char *text, TemperTextStyle style)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (image);
  g_autoptr (PangoLayout) layout = temper_text_layout (cr, theme, text, style);

  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return temper_text_size (layout);
}

/* Each thread has its own memory, as it has its own fonts. */
TemperVec
temper_text_measure (const TemperTheme *theme, const char *text, TemperTextStyle style)
{
  static GPrivate memory = G_PRIVATE_INIT ((GDestroyNotify)g_hash_table_unref);
  g_autofree char *key = g_strdup_printf (
      "%u %d %a %d %a %d %s", theme->font ? pango_font_description_hash (theme->font) : 0,
      theme->is_printed, scale_of (style) * pixels_of (theme), style.is_bold, style.max_width,
      style.max_lines, text);

  if (!g_private_get (&memory))
    g_private_set (&memory, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free));

  GHashTable *sizes = g_private_get (&memory);
  const TemperVec *known = g_hash_table_lookup (sizes, key);
  if (known)
    return *known;

  const TemperVec size = measure_afresh (theme, text, style);
  if (g_hash_table_size (sizes) >= MOST_REMEMBERED)
    g_hash_table_remove_all (sizes);
  g_hash_table_insert (sizes, g_steal_pointer (&key), g_memdup2 (&size, sizeof size));
  return size;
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
