/* Draws the rows of a report where the layout has put them, on pages of A4. */

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include "base/i18n.h"
#include "paint/export.h"
#include "paint/report/report.h"
#include "paint/report/rows.h"
#include "paint/text.h"
#include "paint/world/scene.h"

#define A4_WIDTH 595.276 /* points */
#define A4_HEIGHT 841.89
#define POINTS_PER_UNIT 0.75
#define TOP_MARGIN 62
#define FOOT (TEMPER_COLUMN_HEIGHT + 32)

/* Pictures are made for a screen, where their lettering is larger than a page's. */
#define PICTURE_SCALE 0.85

typedef struct {
  cairo_t *cr;
  const TemperTheme *theme;
  const TemperReportContents *contents;
  const TemperChart *chart;
  const char *title;
} Press;

static void
draw_scene (const Press *press, double width, double height)
{
  const TemperCamera camera = temper_camera_fit (&press->contents->model->ground, width, height);

  temper_scene_draw (press->cr,
                     &(TemperScene){ press->theme, press->contents->end, camera, 0, TEMPER_NONE });
}

static void
draw_picture (const Press *press, TemperRowKind kind, double room)
{
  const double width = TEMPER_COLUMN_WIDTH / PICTURE_SCALE;
  const double height = room / PICTURE_SCALE;

  cairo_scale (press->cr, PICTURE_SCALE, PICTURE_SCALE);
  cairo_rectangle (press->cr, 0, 0, width, height);
  cairo_clip (press->cr);
  if (kind == TEMPER_ROW_SCENE) {
    draw_scene (press, width, height);
  } else {
    const TemperChartLayout layout = temper_chart_lay_out (press->chart, width, height);
    temper_chart_draw (press->cr, press->chart, &layout);
  }
}

static void
use_tint (const Press *press, double strength)
{
  temper_colour_use (press->cr,
                     temper_colour_mix (press->theme->paper, press->theme->ink, strength), 1);
}

static void
draw_rule (const Press *press, double y)
{
  use_tint (press, 0.16);
  cairo_rectangle (press->cr, 0, y, TEMPER_COLUMN_WIDTH, 0.5);
  cairo_fill (press->cr);
}

static void
draw_row (const Press *press, const TemperRow *row, const TemperPlacement *placement,
          bool follows_header)
{
  cairo_t *cr = press->cr;

  cairo_save (cr);
  cairo_translate (cr, 0, placement->y);
  if (row->kind == TEMPER_ROW_SCENE || row->kind == TEMPER_ROW_CHART)
    draw_picture (press, row->kind, placement->height);
  if (row->kind == TEMPER_ROW_RULED && !follows_header)
    draw_rule (press, 0);
  if (row->kind == TEMPER_ROW_BANDED) {
    use_tint (press, 0.06);
    temper_path_rounded (cr, (TemperBox){ 0, 0, TEMPER_COLUMN_WIDTH, placement->height }, 4);
    cairo_fill (cr);
  }
  for (int i = 0; i < row->n_cells; i++) {
    temper_colour_use (cr, row->cells[i].colour, 1);
    cairo_move_to (cr, row->cells[i].at.x, row->cells[i].at.y);
    pango_cairo_show_layout (cr, row->cells[i].layout);
  }
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
end_page (const Press *press, const TemperRows *rows, int page, int n_pages)
{
  g_autofree char *number = g_strdup_printf (_ ("Page %d of %d"), page + 1, n_pages);
  g_autofree char *title = temper_text_excerpt (press->title);
  g_autofree char *origin =
      g_strdup_printf (_ ("%s · seed %s · Temper %s"), title,
                       temper_digits ((double)press->contents->model->seed).text, TEMPER_VERSION);
  g_autoptr (PangoLayout) left =
      temper_rows_lay_out_cell (rows, &(TemperCell){ origin, TEMPER_TONE_QUIET });
  g_autoptr (PangoLayout) right =
      temper_rows_lay_out_cell (rows, &(TemperCell){ number, TEMPER_TONE_QUIET });

  draw_rule (press, FOOT - 8);
  use_tint (press, 0.72);
  temper_text_show (press->cr, left, (TemperVec){ 0, FOOT }, (TemperVec){ 0, 0 });
  temper_text_show (press->cr, right, (TemperVec){ TEMPER_COLUMN_WIDTH, FOOT },
                    (TemperVec){ 1, 0 });
  cairo_show_page (press->cr);
}

static void
draw_pages (const Press *press)
{
  g_auto (TemperRows) rows = temper_rows_begin (press->cr, press->theme);

  temper_rows_add_report (&rows, press->contents, press->chart);

  const TemperRowShape *shapes = &g_array_index (rows.shapes, TemperRowShape, 0);
  g_autoptr (GArray) all = temper_paginate (shapes, (int)rows.shapes->len, TEMPER_COLUMN_HEIGHT);
  const TemperPlacement *placements = &g_array_index (all, TemperPlacement, 0);
  const int n_pages = placements[all->len - 1].page + 1;

  for (guint i = 0; i < all->len; i++) {
    draw_row (press, &g_array_index (rows.rows, TemperRow, placements[i].row), &placements[i],
              i > 0 && shapes[placements[i - 1].row].is_header);
    if (i + 1 == all->len || placements[i + 1].page != placements[i].page)
      end_page (press, &rows, placements[i].page, n_pages);
  }
}

static GBytes *
draw_report (const TemperReportContents *contents)
{
  TemperPage page = temper_page_begin_blank (TEMPER_IMAGE_PDF, (TemperVec){ A4_WIDTH, A4_HEIGHT });
  TemperChart chart = temper_chart (&page.theme, temper_playhead_trace (contents->end));
  g_autofree char *title = temper_page_title (contents->model);

  cairo_pdf_surface_set_metadata (page.surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (page.surface, CAIRO_PDF_METADATA_CREATOR,
                                  "Temper " TEMPER_VERSION);
  cairo_translate (page.cr, (A4_WIDTH - POINTS_PER_UNIT * TEMPER_COLUMN_WIDTH) / 2,
                   POINTS_PER_UNIT * TOP_MARGIN);
  cairo_scale (page.cr, POINTS_PER_UNIT, POINTS_PER_UNIT);
  temper_export_fill_chart (&chart);
  draw_pages (&(Press){ page.cr, &page.theme, contents, &chart, title });
  return temper_page_end (&page);
}

GBytes *
temper_report_write (TemperSubject *subject, int n_seeds, int n_jobs, GCancellable *cancellable,
                     TemperDiagnostics *diagnostics)
{
  g_autoptr (TemperReportContents) contents =
      temper_report_gather (subject, n_seeds, n_jobs, cancellable, diagnostics);
  GBytes *pdf = contents ? draw_report (contents) : NULL;

  if (contents && !pdf)
    temper_error_at (diagnostics, (TemperPlace){ 0 },
                     _ ("There is not enough memory to draw the report."));
  return pdf;
}
