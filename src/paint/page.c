#include "paint/page.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "base/shipped-text.h"
#include "paint/text.h"

enum { TITLE_HEIGHT = 44, PNG_SCALE = 2 };

bool
temper_image_format_for (const char *path, TemperImageFormat *format)
{
  static const char *const endings[] = { ".png", ".svg", ".pdf" };
  g_autofree char *lower = g_ascii_strdown (path, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++) {
    if (g_str_has_suffix (lower, endings[i])) {
      *format = (TemperImageFormat)i;
      return true;
    }
  }
  return false;
}

char *
temper_page_title (const TemperModel *model)
{
  const TemperSource *source = g_ptr_array_index (model->sources, 0);

  return model->title && *model->title ? g_strdup (temper_shipped_text ("title", model->title))
                                       : g_filename_display_basename (source->path);
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
make_surface (const TemperPage *page, TemperVec size)
{
  if (page->format == TEMPER_IMAGE_SVG)
    return cairo_svg_surface_create_for_stream (append_bytes, page->bytes, size.x, size.y);
  if (page->format == TEMPER_IMAGE_PDF)
    return cairo_pdf_surface_create_for_stream (append_bytes, page->bytes, size.x, size.y);

  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int)size.x * PNG_SCALE,
                                                       (int)size.y * PNG_SCALE);
  cairo_surface_set_device_scale (image, PNG_SCALE, PNG_SCALE);
  return image;
}

TemperPage
temper_page_begin_blank (TemperImageFormat format, TemperVec size)
{
  TemperPage page = { format, temper_theme (false, NULL), g_byte_array_new () };

  page.theme.is_printed = true;
  page.surface = make_surface (&page, size);
  page.cr = cairo_create (page.surface);
  return page;
}

TemperPage
temper_page_begin (const TemperModel *model, TemperImageFormat format, int height,
                   const char *remark)
{
  TemperPage page =
      temper_page_begin_blank (format, (TemperVec){ TEMPER_PAGE_WIDTH, height + TITLE_HEIGHT });
  g_autofree char *title = temper_page_title (model);

  temper_colour_use (page.cr, page.theme.paper, 1);
  cairo_paint (page.cr);
  temper_colour_use (page.cr, page.theme.ink, 1);
  temper_text_draw (page.cr, &page.theme, title,
                    (TemperTextStyle){ 1.25, true, 0.7 * TEMPER_PAGE_WIDTH }, (TemperVec){ 14, 24 },
                    (TemperVec){ 0, 0.5 });
  temper_colour_use (page.cr, page.theme.ink, 0.7);
  temper_text_draw (page.cr, &page.theme, remark, (TemperTextStyle){ .scale = 0.9 },
                    (TemperVec){ TEMPER_PAGE_WIDTH - 14, 24 }, (TemperVec){ 1, 0.5 });
  cairo_translate (page.cr, 0, TITLE_HEIGHT);
  return page;
}

GBytes *
temper_page_end (TemperPage *page)
{
  bool is_sound = cairo_status (page->cr) == CAIRO_STATUS_SUCCESS;

  cairo_destroy (page->cr);
  if (page->format == TEMPER_IMAGE_PNG)
    is_sound &= cairo_surface_write_to_png_stream (page->surface, append_bytes, page->bytes) ==
                CAIRO_STATUS_SUCCESS;
  cairo_surface_finish (page->surface);
  is_sound &= cairo_surface_status (page->surface) == CAIRO_STATUS_SUCCESS;
  cairo_surface_destroy (page->surface);

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (page->bytes);
  return is_sound ? g_steal_pointer (&bytes) : NULL;
}
