#include "experiment/sweep.h"
#include "paint/images.h"
#include "paint/plots/findings.h"
#include "support/support.h"

enum { WIDTH = 640, HEIGHT = 440, SUM = 0, WHEN = 1, LARGE = 2 };

/* Its outcomes are plain functions of the two base points, which are the levels throughout. */
static const char sums[] =
    "<scenario title='&lt;b&gt;%s &amp;' duration='1s' step='1s'><agent name='a'>"
    "<emotion name='p'/><emotion name='q'/></agent>"
    "<measure name='sum' label='&lt;i&gt; %n' final='a.p + 2 * a.q'/>"
    "<measure name='when' first='a.p + a.q above 0.7'/>"
    "<expect name='large' eventually='a.p above 0.4' in='90%'/></scenario>";

typedef struct {
  TemperSubject *subject;
  TemperResults *results;
  TemperFindings findings;
  TemperPlot *plot;
  TemperPlotLayout layout;
} Study;

static void
study_clear (Study *self)
{
  g_clear_pointer (&self->plot, temper_plot_free);
  temper_results_free (self->results);
  temper_subject_unref (self->subject);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Study, study_clear)

/* The count is that of each factor's values, or of the samples. */
static Study
study (TemperDesignKind kind, int n_factors, int count, int n_seeds)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text ("test.xml", sums, NULL, diagnostics);
  g_autoptr (TemperDesign) design = temper_design_new ();
  Study self = { temper_subject_new (model, NULL) };

  design->kind = kind;
  design->n_seeds = n_seeds;
  design->n_samples = kind == TEMPER_DESIGN_GRID ? 0 : count;
  for (int i = 0; i < n_factors; i++)
    temper_design_add (design, i == 0 ? "a.p.base" : "a.q.base", 0, 1,
                       kind == TEMPER_DESIGN_GRID ? count : 0);
  g_assert_true (temper_design_check (design, self.subject, diagnostics));
  self.results = temper_results_new_for_model (design, TEMPER_WHOLE_SWEEP, model, true);
  self.findings = temper_findings (self.results, model, SUM);

  g_autoptr (TemperSweep) sweep = temper_sweep_start (self.subject, self.results, 1);
  while (temper_sweep_poll (sweep, 1) == TEMPER_WORK_RUNNING)
    ;
  return self;
}

static const TemperPlot *
look (Study *self, TemperPlotForm form, int output)
{
  const TemperTheme theme = temper_theme (false, NULL);

  g_clear_pointer (&self->plot, temper_plot_free);
  self->findings.form = form;
  self->findings.output = output;
  self->plot = temper_findings_plot (&self->findings);
  self->layout = temper_plot_lay_out (self->plot, &theme, WIDTH, HEIGHT);
  return self->plot;
}

static TemperVec
middle_of (const Study *self, int mark)
{
  const TemperBox box = temper_plot_box_of (self->plot, &self->layout, mark);

  return temper_box_middle (box);
}

static guint32
pixel_at (const Study *self, TemperVec point)
{
  const TemperTheme theme = temper_theme (false, NULL);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);

  temper_plot_draw (cr, self->plot, &theme, &self->layout);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);

  const guint32 pixel =
      ((const guint32 *)cairo_image_surface_get_data (image))[(int)point.y * WIDTH + (int)point.x];
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return pixel;
}

static void
test_a_design_gets_the_form_that_suits_it (void)
{
  static const TemperPlotForm forms[] = { TEMPER_PLOT_SCATTER, TEMPER_PLOT_CURVE,
                                          TEMPER_PLOT_HEAT };
  g_auto (Study) morris = study (TEMPER_DESIGN_MORRIS, 2, 4, 1);

  for (int n_factors = 0; n_factors < 3; n_factors++) {
    g_auto (Study) grid = study (TEMPER_DESIGN_GRID, n_factors, 2, 1);
    g_assert_cmpint (grid.findings.form, ==, forms[n_factors]);
    g_assert_false (temper_findings_can_take (&grid.findings, TEMPER_PLOT_BARS));
  }
  g_assert_cmpint (morris.findings.form, ==, TEMPER_PLOT_BARS);
}

static void
test_a_curve_averages_over_the_other_setting (void)
{
  g_auto (Study) grid = study (TEMPER_DESIGN_GRID, 2, 5, 3);
  const TemperPlot *plot = look (&grid, TEMPER_PLOT_CURVE, SUM);

  g_assert_cmpint (plot->n_marks, ==, 5);
  for (int i = 0; i < 5; i++) {
    g_assert_cmpfloat_with_epsilon (plot->marks[i].x, i / 4.0, 1e-9);
    g_assert_cmpfloat_with_epsilon (plot->marks[i].value, i / 4.0 + 1, 1e-9);
    g_assert_cmpint (plot->marks[i].n_runs, ==, 15);

    /* Nothing here is left to chance, so the other setting's spread is no uncertainty. */
    g_assert_cmpfloat_with_epsilon (plot->marks[i].high, plot->marks[i].low, 1e-6);
  }
}

static void
test_a_band_is_students_or_wilsons (void)
{
  g_auto (Study) grid = study (TEMPER_DESIGN_GRID, 1, 2, 4);

  for (int run = 0; run < 4; run++)
    temper_results_row (grid.results, run)[SUM] = run + 1;

  /* t(0.975, 3) = 3.1824, and the standard error of 1, 2, 3, 4 is sqrt (5 / 12). */
  const TemperPlot *plot = look (&grid, TEMPER_PLOT_CURVE, SUM);
  g_assert_cmpfloat_with_epsilon (plot->marks[0].high, 2.5 + 3.1824 * sqrt (5.0 / 12), 1e-3);

  /* With none of n met, Wilson's upper end is z² / (n + z²). */
  plot = look (&grid, TEMPER_PLOT_CURVE, LARGE);
  g_assert_cmpfloat (plot->marks[0].value, ==, 0);
  g_assert_cmpfloat_with_epsilon (plot->marks[0].high, 3.8415 / 7.8415, 1e-3);
  g_assert_cmpfloat (plot->marks[1].value, ==, 1);
  g_assert_cmpfloat (plot->goal, ==, 0.9);
}

/* Each trajectory has one value throughout, so its points say no more than one of them does. */
static void
test_a_band_counts_a_block_once (void)
{
  g_auto (Study) morris = study (TEMPER_DESIGN_MORRIS, 2, 12, 2);

  for (int run = 0; run < morris.results->n_rows; run++)
    temper_results_row (morris.results, run)[LARGE] = 0;

  const TemperPlot *plot = look (&morris, TEMPER_PLOT_CURVE, LARGE);
  double n_draws = 0;
  for (int i = 0; i < plot->n_marks; i++)
    n_draws += 3.8415 / plot->marks[i].high - 3.8415;

  /* A trajectory visits two levels of each setting. */
  g_assert_cmpfloat_with_epsilon (n_draws, 2 * 12, 0.01);
}

static void
test_a_heat_map_fills_in_and_spans_viridis (void)
{
  g_auto (Study) grid = study (TEMPER_DESIGN_GRID, 2, 3, 2);
  const TemperPlot *plot = look (&grid, TEMPER_PLOT_HEAT, SUM);
  const TemperVec off_the_number = { 0, 25 };

  g_assert_cmpint (plot->n_marks, ==, 9);
  for (int i = 0; i < plot->n_marks; i++)
    g_assert_cmpfloat_with_epsilon (plot->marks[i].value, plot->marks[i].x + 2 * plot->marks[i].y,
                                    1e-9);
  g_assert_cmphex (pixel_at (&grid, temper_vec_add (middle_of (&grid, 0), off_the_number)), ==,
                   0xff440154);
  g_assert_cmphex (pixel_at (&grid, temper_vec_add (middle_of (&grid, 8), off_the_number)), ==,
                   0xfffde725);

  grid.results->n_done = 3;
  plot = look (&grid, TEMPER_PLOT_HEAT, SUM);
  g_assert_cmpint (plot->n_marks, ==, 2);
  g_assert_cmpint (plot->marks[1].n_runs, ==, 1);
  g_assert_cmpfloat (plot->marks[1].y, ==, 0.5);
}

static void
test_cells_meet_at_any_size (void)
{
  enum { SIDE = 6 };
  g_auto (Study) grid = study (TEMPER_DESIGN_GRID, 2, SIDE, 1);
  const TemperPlot *plot = look (&grid, TEMPER_PLOT_HEAT, SUM);
  const TemperTheme theme = temper_theme (false, NULL);

  for (int size = 300; size < 400; size++) {
    const TemperPlotLayout layout = temper_plot_lay_out (plot, &theme, size, size);
    for (int i = 0; i + 1 < SIDE; i++) {
      const TemperBox left = temper_plot_box_of (plot, &layout, i);
      const TemperBox above = temper_plot_box_of (plot, &layout, (i + 1) * SIDE);
      g_assert_cmpfloat (left.x + left.width, ==, temper_plot_box_of (plot, &layout, i + 1).x);
      g_assert_cmpfloat (above.y + above.height, ==,
                         temper_plot_box_of (plot, &layout, i * SIDE).y);
    }
  }
}

static void
test_shades_grow_lighter (void)
{
  double last = 0;

  for (int i = 0; i <= 100; i++) {
    const TemperColour shade = temper_colour_viridis (i / 100.0);
    const double luminance = 0.2126 * pow (shade.red, 2.2) + 0.7152 * pow (shade.green, 2.2) +
                             0.0722 * pow (shade.blue, 2.2);
    g_assert_cmpfloat (luminance, >, last);
    last = luminance;
  }
}

static void
test_what_never_came_is_not_a_zero (void)
{
  g_auto (Study) grid = study (TEMPER_DESIGN_GRID, 2, 3, 2);
  const TemperPlot *plot = look (&grid, TEMPER_PLOT_CURVE, WHEN);
  g_autofree char *pooled = temper_findings_describe (&grid.findings, plot, 0);

  g_assert_nonnull (strstr (pooled, "6 runs, 4 without a value"));
  plot = look (&grid, TEMPER_PLOT_SCATTER, WHEN);

  g_autofree char *single = temper_findings_describe (&grid.findings, plot, 1);
  g_assert_cmpstr (single, ==, "Run 2, seed 2\nwhen: never\na.p.base = 0\na.q.base = 0");
  g_assert_cmpfloat (middle_of (&grid, 1).y, <, grid.layout.area.y);
  g_assert_cmpint (temper_plot_mark_at (plot, &grid.layout, middle_of (&grid, 1)), ==, 1);
}

static void
assert_marks_share_out_the_runs (Study *self, TemperPlotForm form)
{
  const TemperPlot *plot = look (self, form, SUM);
  int n_runs = 0;

  for (int i = 0; i < plot->n_marks; i++) {
    g_autoptr (GArray) runs = temper_findings_runs_of (&self->findings, plot->marks[i].id);
    double last = -INFINITY;
    g_assert_cmpint (temper_plot_mark_at (plot, &self->layout, middle_of (self, i)), ==, i);
    for (guint j = 0; j < runs->len; j++, n_runs++) {
      const int run = g_array_index (runs, int, j);
      g_assert_cmpint (temper_findings_mark_of (&self->findings, run), ==, plot->marks[i].id);
      g_assert_cmpfloat (temper_findings_value (&self->findings, run), >=, last);
      last = temper_findings_value (&self->findings, run);
    }
  }
  g_assert_cmpint (n_runs, ==, self->results->n_rows);
}

static void
test_a_click_finds_the_mark_and_its_runs (void)
{
  g_auto (Study) grid = study (TEMPER_DESIGN_GRID, 2, 4, 3);
  g_auto (Study) latin = study (TEMPER_DESIGN_LATIN, 2, 60, 1);

  for (TemperPlotForm form = 0; form < TEMPER_PLOT_BARS; form++) {
    assert_marks_share_out_the_runs (&grid, form);
    assert_marks_share_out_the_runs (&latin, form);
  }
  g_assert_cmpint (temper_plot_mark_at (grid.plot, &grid.layout, (TemperVec){ 2, HEIGHT - 2 }), ==,
                   TEMPER_NONE);
}

static void
test_arrow_keys_go_from_cell_to_cell (void)
{
  g_auto (Study) grid = study (TEMPER_DESIGN_GRID, 2, 3, 1);
  const TemperPlot *plot = look (&grid, TEMPER_PLOT_HEAT, SUM);

  g_assert_cmpint (temper_plot_neighbour (plot, &grid.layout, 0, (TemperVec){ 1, 0 }), ==, 1);
  g_assert_cmpint (temper_plot_neighbour (plot, &grid.layout, 1, (TemperVec){ 0, -1 }), ==, 4);
  g_assert_cmpint (temper_plot_neighbour (plot, &grid.layout, 3, (TemperVec){ -1, 0 }), ==, 3);
}

static void
test_an_outlier_shows_among_ten_thousand (void)
{
  g_auto (Study) grid = study (TEMPER_DESIGN_GRID, 1, 4, 2500);

  temper_results_row (grid.results, 3333)[SUM] = 7;
  look (&grid, TEMPER_PLOT_SCATTER, SUM);

  const TemperVec place = middle_of (&grid, 3333);
  const guint32 pixel = pixel_at (&grid, place);
  g_assert_cmpint ((int)(pixel & 255) - (int)(pixel >> 16 & 255), >, 60);
  g_assert_cmpint (
      temper_plot_mark_at (grid.plot, &grid.layout, temper_vec_add (place, (TemperVec){ 6, 6 })),
      ==, 3333);
}

/* The variances of p and 2q stand as 1 to 4, and over the whole range they add 1 and 2. */
static void
test_bars_give_the_known_indices (void)
{
  g_auto (Study) sobol = study (TEMPER_DESIGN_SOBOL, 2, 128, 1);
  g_auto (Study) morris = study (TEMPER_DESIGN_MORRIS, 2, 6, 1);
  const TemperPlot *plot = look (&sobol, TEMPER_PLOT_BARS, SUM);

  g_assert_cmpstr (plot->rows[1], ==, "a.q.base");
  for (int i = 0; i < 4; i++)
    g_assert_cmpfloat_with_epsilon (plot->marks[i].value, i < 2 ? 0.2 : 0.8, 0.05);
  g_assert_cmpint (temper_plot_mark_at (plot, &sobol.layout, middle_of (&sobol, 3)), ==, 3);
  plot = look (&morris, TEMPER_PLOT_BARS, SUM);
  g_assert_cmpfloat_with_epsilon (plot->marks[0].value, 1, 1e-6);
  g_assert_cmpfloat_with_epsilon (plot->marks[2].value, 2, 1e-6);
  g_assert_cmpfloat_with_epsilon (plot->marks[3].value, 0, 1e-6);
}

static void
test_ticks_are_round_and_hold_the_values (void)
{
  static const double ranges[][2] = { { 0.13, 0.87 },       { -3, -3 },        { 0, 0 },
                                      { 1e9, 1e9 + 1e-4 },  { -1e300, 1e300 }, { 1e-200, 2e-200 },
                                      { -1.7e308, 1.7e308 } };
  const TemperTheme theme = temper_theme (true, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++) {
    g_autoptr (TemperPlot) plot = temper_plot_new (TEMPER_PLOT_SCATTER);
    for (int end = 0; end < 2; end++)
      temper_plot_add (plot, &(TemperPlotMark){ .value = ranges[i][end], .low = NAN });

    const TemperPlotLayout layout = temper_plot_lay_out (plot, &theme, WIDTH, HEIGHT);
    for (int end = 0; end < 2; end++) {
      const double y = temper_plot_box_of (plot, &layout, end).y;
      g_assert_true (y >= layout.area.y - 0.01 && y <= layout.area.y + layout.area.height + 0.01);
    }
    g_assert_false (isnan (temper_ruler_tick (&layout.up, 1)));
    g_assert_true (isnan (temper_ruler_tick (&layout.up, 16)));
    if (i == 0)
      g_assert_cmpstr (
          temper_ruler_label (&layout.up, TEMPER_SCALE_PLAIN, temper_ruler_tick (&layout.up, 2))
              .text,
          ==, "0.3");
  }
  g_assert_cmpstr (temper_plot_digits (0.123456, TEMPER_SCALE_PLAIN).text, ==, "0.123");
  g_assert_cmpstr (temper_plot_digits (12345.6, TEMPER_SCALE_PLAIN).text, ==, "12346");
  g_assert_cmpstr (temper_plot_digits (-0.0001, TEMPER_SCALE_PERCENT).text, ==, "0%");
}

static void
test_any_sweep_exports_at_any_stage (void)
{
  for (TemperDesignKind kind = TEMPER_DESIGN_GRID; kind <= TEMPER_DESIGN_SOBOL; kind++) {
    g_auto (Study) any = study (kind, 2, kind == TEMPER_DESIGN_GRID ? 1 : 4, 2);
    for (TemperImageFormat format = 0; format <= TEMPER_IMAGE_PDF; format++)
      assert_is_image (temper_export_sweep (any.results, any.findings.model, format), format);
    for (int n_done = 0; n_done < 2; n_done++) {
      any.results->n_done = n_done;
      for (any.findings.form = 0; any.findings.form < TEMPER_N_PLOT_FORMS; any.findings.form++)
        if (temper_findings_can_take (&any.findings, any.findings.form))
          assert_is_image (temper_export_findings (&any.findings, TEMPER_IMAGE_SVG),
                           TEMPER_IMAGE_SVG);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plots/a-design-gets-the-form-that-suits-it",
                   test_a_design_gets_the_form_that_suits_it);
  g_test_add_func ("/plots/a-curve-averages-over-the-other-setting",
                   test_a_curve_averages_over_the_other_setting);
  g_test_add_func ("/plots/a-band-is-students-or-wilsons", test_a_band_is_students_or_wilsons);
  g_test_add_func ("/plots/a-band-counts-a-block-once", test_a_band_counts_a_block_once);
  g_test_add_func ("/plots/a-heat-map-fills-in-and-spans-viridis",
                   test_a_heat_map_fills_in_and_spans_viridis);
  g_test_add_func ("/plots/cells-meet-at-any-size", test_cells_meet_at_any_size);
  g_test_add_func ("/plots/shades-grow-lighter", test_shades_grow_lighter);
  g_test_add_func ("/plots/what-never-came-is-not-a-zero", test_what_never_came_is_not_a_zero);
  g_test_add_func ("/plots/a-click-finds-the-mark-and-its-runs",
                   test_a_click_finds_the_mark_and_its_runs);
  g_test_add_func ("/plots/arrow-keys-go-from-cell-to-cell", test_arrow_keys_go_from_cell_to_cell);
  g_test_add_func ("/plots/an-outlier-shows-among-ten-thousand",
                   test_an_outlier_shows_among_ten_thousand);
  g_test_add_func ("/plots/bars-give-the-known-indices", test_bars_give_the_known_indices);
  g_test_add_func ("/plots/ticks-are-round-and-hold-the-values",
                   test_ticks_are_round_and_hold_the_values);
  g_test_add_func ("/plots/any-sweep-exports-at-any-stage", test_any_sweep_exports_at_any_stage);
  return g_test_run ();
}
