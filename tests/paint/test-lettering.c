/* Text keeps whole and within its drawing, even when it is large and the drawing is small. */

#include "paint/chart/parts.h"
#include "paint/export.h"
#include "paint/layer.h"
#include "paint/plots/plot.h"
#include "paint/read-out.h"
#include "support/support.h"

/* In pixels: the font at one and a half times the usual size, and what a screen of 1366 by 768 then
 * leaves for a chart. */
enum { LARGE_FONT = 20, WIDTH = 465, HEIGHT = 215, BODY_HEIGHT = 300 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

static PangoFontDescription *
font_of (double pixels)
{
  PangoFontDescription *font = pango_font_description_from_string ("Sans");

  pango_font_description_set_absolute_size (font, pixels * PANGO_SCALE);
  return font;
}

static double
pixels_of (PangoLayout *layout)
{
  return pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (layout)));
}

static void
test_a_line_shrinks_before_it_is_cut (void)
{
  static const char text[] = "Sin disputar. Si hay empate, gana la parte desafiada.";
  g_autoptr (PangoFontDescription) font = font_of (30);
  g_autoptr (cairo_t) cr = temper_layer_begin ((TemperVec){ 1, 1 }, 1);
  const TemperTheme theme = temper_theme (false, font);
  const double whole = temper_text_measure (&theme, text, (TemperTextStyle){ 1 }).x;
  g_autoptr (PangoLayout) roomy =
      temper_text_layout (cr, &theme, text, (TemperTextStyle){ 1, .max_width = whole });
  g_autoptr (PangoLayout) tight =
      temper_text_layout (cr, &theme, text, (TemperTextStyle){ 1, .max_width = 0.8 * whole });
  g_autoptr (PangoLayout) hopeless =
      temper_text_layout (cr, &theme, text, (TemperTextStyle){ 1, .max_width = 0.3 * whole });

  g_assert_cmpfloat (temper_text_size (roomy).x, ==, whole);
  g_assert_cmpfloat (pixels_of (roomy), ==, 30);
  g_assert_false (pango_layout_is_ellipsized (tight));
  g_assert_cmpfloat_with_epsilon (pixels_of (tight), 0.8 * 30, 2);
  g_assert_true (pango_layout_is_ellipsized (hopeless));
  g_assert_cmpfloat_with_epsilon (pixels_of (hopeless), 20, 0.01);
}

static void
assert_is_whole (const TemperChart *chart, const TemperChartLayout *layout, char *name,
                 bool is_bold, double indent)
{
  TemperTheme theme = *chart->theme;

  theme.text_scale = layout->text_scale;
  g_assert_cmpfloat (layout->all.x + layout->all.width + TEMPER_LABEL_GAP + indent +
                         temper_text_measure (&theme, name, (TemperTextStyle){ 0, is_bold }).x,
                     <=, layout->size.x);
  g_free (name);
}

static void
test_long_names_are_whole (void)
{
  g_autoptr (TemperTrace) trace =
      test_trace_new ("<scenario duration='1s'><agent name='a' label='Comandante A'>"
                      "<emotion name='e' label='agradecimiento'/></agent>"
                      "<agent name='b' label='El secuestrador mayor'/></scenario>");

  for (int quarters = 4; quarters <= 6; quarters++) {
    g_autoptr (PangoFontDescription) font = font_of (LARGE_FONT * quarters / 6.0);
    const TemperTheme theme = temper_theme (false, font);
    TemperChart chart = temper_chart (&theme, trace);

    temper_chart_add_series (&chart, 0, 0, 0);
    temper_chart_add_ribbon (&chart, 1);

    const TemperChartLayout layout = temper_chart_lay_out (&chart, WIDTH, HEIGHT);
    assert_is_whole (&chart, &layout, temper_chart_series_name (&chart, &chart.series[0]), false,
                     TEMPER_LABEL_INDENT);
    assert_is_whole (&chart, &layout, temper_chart_ribbon_name (&chart, 1), true, 0);
    g_assert_cmpfloat (layout.all.width, >, WIDTH / 3.0);
    g_assert_cmpfloat (temper_chart_lay_out (&chart, 2 * WIDTH, HEIGHT).text_scale, ==, 1);
  }
}

static void
test_lanes_have_room_for_their_names (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (
      "<scenario duration='1h' step='1min'><agent name='a'><body/></agent></scenario>");
  g_autoptr (PangoFontDescription) font = font_of (LARGE_FONT);
  const TemperTheme theme = temper_theme (false, font);
  TemperChart chart = temper_chart (&theme, trace);

  temper_export_fill_chart (&chart);
  temper_chart_add_ribbon (&chart, 0);

  const TemperChartLayout layout = temper_chart_lay_out (&chart, WIDTH, BODY_HEIGHT);
  g_assert_nonnull (chart.axes[4].lanes);
  g_assert_cmpfloat (layout.panels[4].height + 1, >=,
                     TEMPER_N_URGES * TEMPER_LABEL_PITCH * layout.line_height);
  g_assert_cmpfloat (layout.all.y + layout.all.height + 2 * layout.line_height, <=, BODY_HEIGHT);
}

static void
test_a_key_takes_a_second_row (void)
{
  g_autoptr (PangoFontDescription) font = font_of (LARGE_FONT);
  g_autoptr (TemperPlot) plot = temper_plot_new (TEMPER_PLOT_BARS);
  const TemperTheme theme = temper_theme (false, font);

  plot->series[0] = "allein (Index erster Ordnung)";
  plot->series[1] = "zusammen mit anderen (Gesamtindex)";

  const TemperPlotLayout narrow = temper_plot_lay_out (plot, &theme, WIDTH, BODY_HEIGHT);
  const TemperPlotLayout wide = temper_plot_lay_out (plot, &theme, 3 * WIDTH, BODY_HEIGHT);
  g_assert_cmpfloat (wide.key[1].swatch.y, ==, wide.key[0].swatch.y);
  g_assert_cmpfloat (narrow.key[1].swatch.y, >=, narrow.key[0].swatch.y + narrow.line_height);
  g_assert_cmpfloat (narrow.area.y, >=, narrow.key[1].swatch.y + narrow.line_height);
}

static void
test_a_read_out_keeps_in_view (void)
{
  g_autoptr (PangoFontDescription) font = font_of (LARGE_FONT);
  g_autoptr (GString) text = g_string_new ("Ann Schlafdruck: 0.34, schläft (vorher: 0.36)");
  const TemperTheme theme = temper_theme (false, font);

  for (int i = 0; i < 11; i++)
    g_string_append (text, "\nAnn Durst: 0");
  for (int quarter = 0; quarter <= 4; quarter++) {
    cairo_surface_t *record = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
    g_autoptr (cairo_t) cr = cairo_create (record);
    TemperBox ink;

    temper_read_out_draw (cr, &theme, text->str,
                          (TemperBox){ WIDTH * quarter / 4.0, HEIGHT * quarter / 4.0 },
                          (TemperVec){ WIDTH, HEIGHT });
    cairo_recording_surface_ink_extents (record, &ink.x, &ink.y, &ink.width, &ink.height);
    cairo_surface_destroy (record);
    g_assert_cmpfloat (ink.height, >, HEIGHT / 2.0);
    g_assert_cmpfloat (MIN (ink.x, ink.y), >=, 0);
    g_assert_cmpfloat (ink.x + ink.width, <=, WIDTH);
    g_assert_cmpfloat (ink.y + ink.height, <=, HEIGHT);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lettering/a-line-shrinks-before-it-is-cut",
                   test_a_line_shrinks_before_it_is_cut);
  g_test_add_func ("/lettering/long-names-are-whole", test_long_names_are_whole);
  g_test_add_func ("/lettering/lanes-have-room-for-their-names",
                   test_lanes_have_room_for_their_names);
  g_test_add_func ("/lettering/a-key-takes-a-second-row", test_a_key_takes_a_second_row);
  g_test_add_func ("/lettering/a-read-out-keeps-in-view", test_a_read_out_keeps_in_view);
  return g_test_run ();
}
