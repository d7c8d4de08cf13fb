/* How long the plots of 10,000 runs take to make, to draw and to point at. */

#include <stdio.h>

#include "bench/timing.h"
#include "paint/plots/findings.h"
#include "scenario/load.h"

enum { WIDTH = 800, HEIGHT = 600, REPEATS = 3 };

static double
milliseconds (void)
{
  return 1000.0 * bench_own_seconds ();
}

/* Noise over the whole plot is the worst case, since no dot hides another. */
static TemperResults *
make_results (TemperModel *model)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperSubject) subject = temper_subject_new (model, NULL);
  g_autoptr (TemperDesign) design = temper_design_new ();
  g_autoptr (GRand) noise = g_rand_new_with_seed (1);

  design->kind = TEMPER_DESIGN_SOBOL;
  design->n_samples = 2500;
  temper_design_add (design, "a.p.base", 0, 1, 0);
  temper_design_add (design, "a.p.rise", 0, 3, 0);
  g_assert_true (temper_design_check (design, subject, diagnostics));

  TemperResults *results = temper_results_new_for_model (design, TEMPER_WHOLE_SWEEP, model, false);
  for (; results->n_done < results->n_rows; results->n_done++)
    *temper_results_row (results, results->n_done) = g_rand_double (noise);
  return results;
}

static void
time_form (cairo_t *cr, const TemperFindings *findings, const char *name)
{
  const TemperTheme theme = temper_theme (false, NULL);
  double best[] = { INFINITY, INFINITY, INFINITY };

  for (int i = 0; i < REPEATS; i++) {
    const double start = milliseconds ();
    g_autoptr (TemperPlot) plot = temper_findings_plot (findings);
    const double made = milliseconds ();
    const TemperPlotLayout layout = temper_plot_lay_out (plot, &theme, WIDTH, HEIGHT);
    temper_plot_draw (cr, plot, &theme, &layout);

    const double drawn = milliseconds ();
    temper_plot_mark_at (plot, &layout, (TemperVec){ WIDTH / 2.0, HEIGHT / 4.0 });
    best[2] = MIN (best[2], milliseconds () - drawn);
    best[1] = MIN (best[1], drawn - made);
    best[0] = MIN (best[0], made - start);
  }
  printf ("%-12s made in %5.1f ms, drawn in %5.1f ms, pointed at in %4.2f ms\n", name, best[0],
          best[1], best[2]);
}

int
main (void)
{
  static const char *const names[TEMPER_N_PLOT_FORMS] = { "curve", "heat map", "runs",
                                                          "sensitivity" };
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text (
      "bench.xml",
      "<scenario><agent name='a'><emotion name='p'/></agent><measure name='m' mean='a.p'/></scenario>",
      NULL, diagnostics);
  g_autoptr (TemperResults) results = make_results (model);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);
  TemperFindings findings = temper_findings (results, model, 0);

  for (findings.form = 0; findings.form < TEMPER_N_PLOT_FORMS; findings.form++)
    time_form (cr, &findings, names[findings.form]);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return 0;
}
