/* Drawings for those who cannot make them out: their tables, and high contrast. */

#include "paint/chart/words.h"
#include "paint/gauges/surface.h"
#include "paint/plots/pens.h"
#include "support/support.h"

static void
expect_row (const TemperDataTable *table, int row, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < table->headings->len; i++) {
    g_autofree char *cell = row < 0 ? g_strdup (table->headings->pdata[i])
                                    : temper_data_table_cell (table, row, (int)i);
    g_string_append_printf (text, i > 0 ? "|%s" : "%s", cell);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

/* The level is 0 until 1 s and the amount from then on. */
static TemperTrace *
stirred (const char *duration, const char *amount)
{
  g_autofree char *text = g_strdup_printf (
      "<scenario duration='%s' step='0.25s'><agent name='a'><emotion name='e' decay='0' threshold='0.5'/></agent>"
      "<at time='1s'><stir agent='a' emotion='e' amount='%s'/></at></scenario>",
      duration, amount);

  return test_trace_new (text);
}

static void
test_a_charts_table_outlasts_the_run_and_its_ghost (void)
{
  TemperTrace *trace = stirred ("3s", "0.8");
  TemperTrace *ghost = stirred ("2s", "0.3");
  TemperChart chart = temper_chart (NULL, trace);

  temper_chart_add_series (&chart, 0, 0, 0);
  chart.ghost = ghost;
  chart.ghost_name = "before";

  g_autoptr (TemperDataTable) table = temper_chart_table (&chart, "");
  temper_trace_unref (trace);
  temper_trace_unref (ghost);
  g_assert_cmpint (table->n_rows, ==, 13);
  expect_row (table, -1, "Time|a e|a e (before)|a e (threshold)");
  expect_row (table, 3, "0:00.75|0.00|0.00|0.50");
  expect_row (table, 6, "0:01.50|0.80, on|0.30|0.50");
  expect_row (table, 12, "0:03.00|0.80, on||0.50");
}

static void
test_a_charts_table_has_only_what_is_in_view (void)
{
  g_autoptr (TemperTrace) trace = stirred ("3s", "0.8");
  TemperChart chart = temper_chart (NULL, trace);

  chart.from = 0.5;
  chart.playhead = 2;
  chart.hides_future = true;

  g_autoptr (TemperDataTable) table = temper_chart_table (&chart, "");
  g_assert_cmpint (table->n_rows, ==, 7);
  g_assert_cmpfloat (table->key (table->data, 0), ==, 0.5);
  g_assert_cmpfloat (table->key (table->data, table->present_row), ==, 2);
  g_assert_null (temper_chart_describe (&chart, 2.25));
}

static void
test_each_form_of_plot_has_its_columns (void)
{
  static const char *const rows[TEMPER_N_PLOT_FORMS][2] = {
    [TEMPER_PLOT_CURVE] = { "0.1255|2|1.5|2.5|20|3", "7|never|||0|0" },
    [TEMPER_PLOT_HEAT] = { "0.1255|1|2|1.5|2.5|20|3", "7|0|never|||0|0" },
    [TEMPER_PLOT_SCATTER] = { "5|0.1255|2", "1|7|never" },
    [TEMPER_PLOT_BARS] = { "q|total|2|1.5|2.5", "p|alone|never||" },
  };

  for (TemperPlotForm form = 0; form < TEMPER_N_PLOT_FORMS; form++) {
    TemperPlot *plot = temper_plot_new (form);

    plot->x.title = plot->y.title = plot->value.title = "";
    plot->no_value = "never";
    plot->rows = (const char *[]){ "p", "q" };
    plot->series[0] = "alone";
    plot->series[1] = "total";
    temper_plot_add (plot,
                     &(TemperPlotMark){ 0.1255, 1, 2, 1.5, 2.5, .series = 1, 20, 3, .id = 4 });
    temper_plot_add (plot, &(TemperPlotMark){ 7, 0, NAN, NAN, NAN });

    g_autoptr (TemperDataTable) table = temper_plot_to_table (plot);
    expect_row (table, 0, rows[form][0]);
    expect_row (table, 1, rows[form][1]);
    g_assert_cmpfloat (table->key (table->data, 0), ==, 4);
  }
}

static void
test_a_surfaces_table_opens_at_its_mark (void)
{
  TemperSurface surface = { "z", "x", "y", .mark = { 0.25, 0.9 } };

  surface.heights[5][18] = 0.125;

  g_autoptr (TemperDataTable) table = temper_surface_table (&surface, 1, "");
  expect_row (table, -1, "x|y|z");
  expect_row (table, table->present_row, "0.25|0.90|0.125");
}

/* Relative luminance and contrast as WCAG 2 defines them. */
static double
linear (double value)
{
  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
contrast (TemperColour a, TemperColour b)
{
  const TemperColour pair[] = { a, b };
  double light[2];

  for (int i = 0; i < 2; i++)
    light[i] = 0.05 + 0.2126 * linear (pair[i].red) + 0.7152 * linear (pair[i].green) +
               0.0722 * linear (pair[i].blue);
  return MAX (light[0], light[1]) / MIN (light[0], light[1]);
}

static double
contrast_of (const TemperTheme *theme, void (*draw) (cairo_t *, const TemperTheme *))
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (image);

  temper_colour_use (cr, theme->paper, 1);
  cairo_paint (cr);
  draw (cr, theme);
  cairo_surface_flush (image);

  const guint32 pixel = *(const guint32 *)cairo_image_surface_get_data (image);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return contrast (TEMPER_RGB (pixel), theme->paper);
}

static void
paint_quiet_text (cairo_t *cr, const TemperTheme *theme)
{
  temper_theme_use_ink (cr, theme, 0.5);
  cairo_paint (cr);
}

static void
paint_rule (cairo_t *cr, const TemperTheme *theme)
{
  temper_theme_use_ink (cr, theme, 0.22);
  cairo_paint (cr);
}

static void
paint_point_of_plot (cairo_t *cr, const TemperTheme *theme)
{
  temper_pen_point (cr, theme, (TemperVec){ 0.5, 0.5 }, false);
}

/* WCAG asks 7 of text at its highest level, 4.5 at its usual one, and 3 of lines. */
static void
test_high_contrast_meets_wcag (void)
{
  g_autoptr (TemperTrace) trace =
      test_trace_new ("<scenario duration='1s'><agent name='a' count='6'/></scenario>");

  for (int is_dark = 0; is_dark < 2; is_dark++) {
    const TemperTheme theme = temper_theme_high_contrast (is_dark, NULL);

    g_assert_cmpfloat (contrast_of (&theme, paint_quiet_text), >=, 7);
    g_assert_cmpfloat (contrast_of (&theme, paint_point_of_plot), >=, 7);
    g_assert_cmpfloat (contrast_of (&theme, paint_rule), >=, 3);
    g_assert_cmpfloat (contrast (theme.ground_line, theme.ground), >=, 3);
    g_assert_cmpfloat (contrast (theme.wall, theme.ground), >=, 3);
    for (TemperThingId agent = 0; agent < 6; agent++) {
      const TemperColour colour =
          temper_theme_colour_of (&theme, temper_trace_model (trace), agent);
      g_assert_cmpfloat (contrast (colour, theme.paper), >=, 4.5);
      g_assert_cmpfloat (contrast (colour, theme.ground), >=, 4.5);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/access/a-charts-table-outlasts-the-run-and-its-ghost",
                   test_a_charts_table_outlasts_the_run_and_its_ghost);
  g_test_add_func ("/access/a-charts-table-has-only-what-is-in-view",
                   test_a_charts_table_has_only_what_is_in_view);
  g_test_add_func ("/access/each-form-of-plot-has-its-columns",
                   test_each_form_of_plot_has_its_columns);
  g_test_add_func ("/access/a-surfaces-table-opens-at-its-mark",
                   test_a_surfaces_table_opens_at_its_mark);
  g_test_add_func ("/access/high-contrast-meets-wcag", test_high_contrast_meets_wcag);
  return g_test_run ();
}
