#include "paint/export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "base/i18n.h"
#include "insight/salience.h"
#include "paint/chart.h"
#include "paint/scene.h"
#include "paint/text.h"

enum {
  WIDTH = 960,
  TITLE_HEIGHT = 44,
  PANEL_HEIGHT = 170,
  MOST_PANELS = 4,
  SERIES_PER_PANEL = 4,
  PNG_SCALE = 2
};

typedef struct {
  TemperImageFormat format;
  TemperTheme theme;
  GByteArray *bytes;
  cairo_surface_t *surface;
  cairo_t *cr;
} Page;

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

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
make_surface (const Page *page, int height)
{
  if (page->format == TEMPER_IMAGE_SVG)
    return cairo_svg_surface_create_for_stream (append_bytes, page->bytes, WIDTH, height);
  if (page->format == TEMPER_IMAGE_PDF)
    return cairo_pdf_surface_create_for_stream (append_bytes, page->bytes, WIDTH, height);

  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH * PNG_SCALE, height * PNG_SCALE);
  cairo_surface_set_device_scale (image, PNG_SCALE, PNG_SCALE);
  return image;
}

/* Leaves the origin under the title. */
static Page
begin_page (const TemperModel *model, TemperImageFormat format, int height, const char *remark)
{
  Page page = { format, temper_theme (false, NULL), g_byte_array_new () };
  g_autofree char *file = g_filename_display_basename (
      ((const TemperSource *)g_ptr_array_index (model->sources, 0))->path);

  page.surface = make_surface (&page, height + TITLE_HEIGHT);
  page.cr = cairo_create (page.surface);
  temper_colour_use (page.cr, page.theme.paper, 1);
  cairo_paint (page.cr);
  temper_colour_use (page.cr, page.theme.ink, 1);
  temper_text_draw (page.cr, &page.theme, model->title ? model->title : file,
                    (TemperTextStyle){ 1.25, true, 0.7 * WIDTH }, (TemperVec){ 14, 24 },
                    (TemperVec){ 0, 0.5 });
  temper_colour_use (page.cr, page.theme.ink, 0.7);
  temper_text_draw (page.cr, &page.theme, remark, (TemperTextStyle){ .scale = 0.9 },
                    (TemperVec){ WIDTH - 14, 24 }, (TemperVec){ 1, 0.5 });
  cairo_translate (page.cr, 0, TITLE_HEIGHT);
  return page;
}

static GBytes *
end_page (Page *page)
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

static void
fill_chart (TemperChart *chart, const TemperModel *model)
{
  int gauges[SERIES_PER_PANEL];
  int panel = 0;

  for (int i = 0; i < model->n_things; i++) {
    const TemperThingId thing = model->in_file_order[i];
    const int count = panel < MOST_PANELS
                          ? temper_salient_gauges (chart->trace, thing, gauges, SERIES_PER_PANEL)
                          : 0;
    for (int j = 0; j < count; j++)
      temper_chart_add_series (chart, thing, gauges[j], panel);
    panel += count > 0;
    temper_chart_add_ribbon (chart, thing);
  }
}

GBytes *
temper_export_chart (TemperTrace *trace, TemperImageFormat format)
{
  const TemperModel *model = temper_trace_model (trace);
  g_autofree char *remark =
      g_strdup_printf (_ ("seed %s"), temper_digits ((double)model->seed).text);
  TemperChart chart = temper_chart (NULL, trace);

  fill_chart (&chart, model);

  const int height = chart.n_panels * PANEL_HEIGHT + chart.n_ribbons * 20 + 50;
  Page page = begin_page (model, format, height, remark);
  chart.theme = &page.theme;

  const TemperChartLayout layout = temper_chart_lay_out (&chart, WIDTH - 10, height - 6);
  cairo_translate (page.cr, 10, 0);
  temper_chart_draw (page.cr, &chart, &layout);
  return end_page (&page);
}

GBytes *
temper_export_picture (TemperTrace *trace, TemperImageFormat format)
{
  const TemperModel *model = temper_trace_model (trace);
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);

  if (!playhead)
    return NULL;
  temper_playhead_seek (playhead, model->last_tick);

  const int height =
      (int)temper_clamp (WIDTH * model->ground.height / model->ground.width + 40, 160, WIDTH);
  g_autofree char *remark = g_strdup_printf (
      _ ("seed %s, at %s"), temper_digits ((double)model->seed).text,
      temper_digits_time (temper_sim_time (temper_playhead_sim (playhead)), 0).text);
  Page page = begin_page (model, format, height, remark);

  temper_scene_draw (page.cr, &(TemperScene){ &page.theme, playhead,
                                              temper_camera_fit (&model->ground, WIDTH, height), 0,
                                              TEMPER_NONE });
  return end_page (&page);
}
