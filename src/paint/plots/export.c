/* Plots as files. */

#include "base/i18n.h"
#include "paint/plots/findings.h"

enum { TALL_PLOT = 560, SHORT_PLOT = 380, ROW_HEIGHT = 60, BARS_FRAME = 110, MOST_PLOTS = 12 };

static int
height_of (const TemperFindings *findings, int usual)
{
  const int n_rows = MAX (findings->results->design->n_factors, 2);

  return findings->form == TEMPER_PLOT_BARS ? MIN (n_rows * ROW_HEIGHT, 2 * TALL_PLOT) + BARS_FRAME
                                            : usual;
}

static char *
describe_extent (const TemperResults *results)
{
  if (results->n_done < results->n_rows)
    return g_strdup_printf (_ ("%d of %d runs"), results->n_done, results->n_rows);
  if (results->design->n_seeds == 1)
    return g_strdup_printf (ngettext ("%d run, seed 1", "%d runs, seed 1", results->n_rows),
                            results->n_rows);
  return g_strdup_printf (_ ("%d runs, seeds 1 to %d"), results->n_rows, results->design->n_seeds);
}

/* The plots are of one output after another, from the first's on. */
static GBytes *
export_plots (TemperFindings findings, int count, TemperImageFormat format)
{
  const int height = height_of (&findings, count > 1 ? SHORT_PLOT : TALL_PLOT);
  g_autofree char *remark = describe_extent (findings.results);
  TemperPage page = temper_page_begin (findings.model, format, count * height, remark);

  for (int i = 0; i < count; i++, findings.output++) {
    g_autoptr (TemperPlot) plot = temper_findings_plot (&findings);
    const TemperPlotLayout layout =
        temper_plot_lay_out (plot, &page.theme, TEMPER_PAGE_WIDTH, height);
    temper_plot_draw (page.cr, plot, &page.theme, &layout);
    cairo_translate (page.cr, 0, height);
  }
  return temper_page_end (&page);
}

GBytes *
temper_export_findings (const TemperFindings *self, TemperImageFormat format)
{
  return export_plots (*self, 1, format);
}

GBytes *
temper_export_sweep (const TemperResults *results, const TemperModel *model,
                     TemperImageFormat format)
{
  return export_plots (temper_findings (results, model, 0), MIN (results->n_outputs, MOST_PLOTS),
                       format);
}
