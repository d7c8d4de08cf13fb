#include "paint/axis.h"
#include "paint/chart/chart.h"
#include "paint/export.h"
#include "paint/gauges/bars.h"
#include "paint/images.h"
#include "paint/world/scene.h"
#include "support/support.h"

enum { WIDTH = 600, HEIGHT = 300 };

static void
test_ticks_are_round (void)
{
  g_assert_cmpfloat_with_epsilon (temper_axis_round_step (0.13), 0.2, 1e-12);
  g_assert_cmpfloat (temper_axis_round_step (600), ==, 1000);
  g_assert_cmpfloat (temper_axis_time_step (11), ==, 15);
  g_assert_cmpfloat (temper_axis_time_step (100), ==, 120);
  g_assert_cmpfloat (temper_axis_time_step (100000), ==, 2 * 86400);
  g_assert_cmpstr (temper_axis_time_label (61.5, 0.5).text, ==, "1:01.5");
}

/* What is drawn at a time and level of the first panel. */
static guint32
pixel_at (const TemperChart *chart, double seconds, double level)
{
  const TemperChartLayout layout = temper_chart_lay_out (chart, WIDTH, HEIGHT);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);
  const int x = (int)temper_chart_x_of (chart, &layout, seconds);
  const int y = (int)(layout.panels[0].y + (1 - level) * layout.panels[0].height);

  temper_chart_draw (cr, chart, &layout);
  cairo_surface_flush (image);

  const guint32 pixel = ((const guint32 *)cairo_image_surface_get_data (image))[y * WIDTH + x];
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return pixel;
}

/* In strong blue. */
static bool
has_line_at (const TemperChart *chart, double seconds, double level)
{
  const guint32 pixel = pixel_at (chart, seconds, level);

  return (int)(pixel & 255) - (int)(pixel >> 16 & 255) > 60;
}

static void
test_a_spike_shows_unless_the_future_is_hidden (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (
      "<scenario duration='20000s' step='1s'><agent name='a'><emotion name='e' decay='1' threshold='1'/></agent>"
      "<at time='15000s'><stir agent='a' emotion='e' amount='0.8'/></at></scenario>");
  const TemperTheme theme = temper_theme (false, NULL);
  TemperChart chart = temper_chart (&theme, trace);

  temper_chart_add_series (&chart, 0, 0, 0);
  g_assert_true (has_line_at (&chart, 15000, 0.7));
  g_assert_false (has_line_at (&chart, 15000, 0.9));
  g_assert_false (has_line_at (&chart, 14000, 0.7));
  chart.playhead = 5000;
  chart.hides_future = true;
  g_assert_false (has_line_at (&chart, 15000, 0.7));
}

/* The ghost has another step, and its agent and gauge have other indices. */
static void
test_a_ghost_is_faint_and_goes_by_names (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (
      "<scenario><agent name='b'><emotion name='e' base='0.1' threshold='1'/></agent></scenario>");
  g_autoptr (TemperTrace) ghost = test_trace_new (
      "<scenario step='1s' duration='30s'><agent name='b'><emotion name='d' base='0.3'/>"
      "<emotion name='e' base='0.7' threshold='1'/></agent><agent name='a'/></scenario>");
  const TemperTheme theme = temper_theme (false, NULL);
  TemperChart chart = temper_chart (&theme, trace);

  temper_chart_add_series (&chart, 0, 0, 0);
  chart.ghost = ghost;
  chart.ghost_name = "before";
  g_assert_true (has_line_at (&chart, 20, 0.1));
  g_assert_cmpuint (pixel_at (&chart, 20, 0.7) >> 24, >, 50);
  g_assert_cmpuint (pixel_at (&chart, 20, 0.7) >> 24, <, 128);
  g_assert_cmpuint (pixel_at (&chart, 20, 0.3), ==, 0);
  g_assert_cmpuint (pixel_at (&chart, 40, 0.7), ==, 0);
  temper_chart_change_trace (&chart, ghost);
  g_assert_true (has_line_at (&chart, 20, 0.7));
}

static void
test_long_runs_go_by_the_clock (void)
{
  g_autoptr (TestRun) run = test_run_new ("<scenario duration='3d' clock='22:30'/>");
  g_autofree char *moment = temper_axis_moment (run->model, 2 * 3600);
  g_autofree char *midnight = temper_axis_clock_label (2 * TEMPER_DAY, 3600);

  g_assert_cmpstr (moment, ==, "day 2, 00:30");
  g_assert_cmpstr (midnight, ==, "day 3");
}

static void
test_any_run_exports_in_every_format (void)
{
  g_autofree char *dogs = test_read_source_file ("data/examples/dog-world.xml");
  const char *texts[] = {
    dogs,
    "<scenario duration='0'/>",
    "<scenario title='&lt;b&gt;%s &amp;' duration='1s'><world width='1e7' height='0.01'/><agent name='a' count='300' y='0'/></scenario>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TemperTrace) trace = test_trace_new (texts[i]);
    for (TemperImageFormat format = 0; format <= TEMPER_IMAGE_PDF; format++) {
      assert_is_image (temper_export_chart (trace, format), format);
      assert_is_image (temper_export_picture (trace, format), format);
    }
  }
}

static void
test_an_export_has_the_goals_of_those_it_charts (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (
      "<scenario duration='1s'><agent name='idle'/>"
      "<agent name='busy' count='9'><goal name='g' when='true'/><plan goal='g'><wait for='1h'/></plan></agent>"
      "<agent name='last'><emotion name='e' start='1'/><goal name='g' when='e.on'/>"
      "<plan goal='g'><wait for='1h'/></plan></agent></scenario>");
  const TemperModel *model = temper_trace_model (trace);
  TemperChart chart = temper_chart (NULL, trace);

  temper_export_fill_chart (&chart);
  g_assert_cmpint (chart.n_ribbons, ==, TEMPER_MOST_RIBBONS);
  g_assert_cmpstr (model->things[chart.ribbons[0]].name, ==, "last");
  for (int i = 1; i < chart.n_ribbons; i++)
    g_assert_true (g_str_has_prefix (model->things[chart.ribbons[i]].name, "busy"));
}

static void
test_an_empty_title_gives_way_to_the_file (void)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model =
      temper_load_text ("some/dogs.xml", "<scenario title=''/>", NULL, diagnostics);
  g_autofree char *title = temper_page_title (model);

  g_assert_cmpstr (title, ==, "dogs.xml");
}

static void
test_things_are_picked_where_they_are_drawn (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (
      "<scenario><agent name='a' x='3' y='9'/><object name='b' x='15' y='2'/></scenario>");
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);
  const TemperScene scene = { .playhead = playhead,
                              .camera = temper_camera_fit (&temper_trace_model (trace)->ground,
                                                           WIDTH, HEIGHT) };

  g_assert_cmpint (
      temper_scene_pick (&scene, temper_camera_to_view (&scene.camera, (TemperVec){ 3, 9 })), ==,
      0);
  g_assert_cmpint (
      temper_scene_pick (&scene, temper_camera_to_view (&scene.camera, (TemperVec){ 15, 2 })), ==,
      1);
  g_assert_cmpint (
      temper_scene_pick (&scene, temper_camera_to_view (&scene.camera, (TemperVec){ 3, 2 })), ==,
      TEMPER_NONE);
}

static void
test_marks_at_one_level_can_each_be_grasped (void)
{
  const TemperGaugeBar bar = { .marks = { 0.5, 0.5, NAN } };
  const TemperVec size = { 200, 26 };

  g_assert_cmpint (temper_gauge_bar_mark_at (&bar, size, (TemperVec){ 100, 4 }), ==,
                   TEMPER_MARK_THRESHOLD);
  g_assert_cmpint (temper_gauge_bar_mark_at (&bar, size, (TemperVec){ 100, 22 }), ==,
                   TEMPER_MARK_BASE);
  g_assert_cmpint (temper_gauge_bar_mark_at (&bar, size, (TemperVec){ 30, 4 }), ==, TEMPER_NONE);
  g_assert_cmpfloat (temper_gauge_bar_level_at (size, 100), ==, 0.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/charts/ticks-are-round", test_ticks_are_round);
  g_test_add_func ("/charts/a-spike-shows-unless-the-future-is-hidden",
                   test_a_spike_shows_unless_the_future_is_hidden);
  g_test_add_func ("/charts/a-ghost-is-faint-and-goes-by-names",
                   test_a_ghost_is_faint_and_goes_by_names);
  g_test_add_func ("/charts/long-runs-go-by-the-clock", test_long_runs_go_by_the_clock);
  g_test_add_func ("/charts/any-run-exports-in-every-format", test_any_run_exports_in_every_format);
  g_test_add_func ("/charts/an-export-has-the-goals-of-those-it-charts",
                   test_an_export_has_the_goals_of_those_it_charts);
  g_test_add_func ("/charts/an-empty-title-gives-way-to-the-file",
                   test_an_empty_title_gives_way_to_the_file);
  g_test_add_func ("/charts/things-are-picked-where-they-are-drawn",
                   test_things_are_picked_where_they_are_drawn);
  g_test_add_func ("/charts/marks-at-one-level-can-each-be-grasped",
                   test_marks_at_one_level_can_each_be_grasped);
  return g_test_run ();
}
