/* The gauges and charts of a body, and the drawings of motives. */

#include <string.h>

#include "engine/vitals.h"
#include "insight/salience.h"
#include "paint/chart/quantities.h"
#include "paint/export.h"
#include "paint/gauges/bars.h"
#include "paint/gauges/contest.h"
#include "paint/gauges/zones.h"
#include "run/playhead.h"
#include "support/support.h"

enum { WIDTH = 700, HEIGHT = 600 };

#define HOUR 3600.0

/* At rest he loses 1600 ml a day from 42000, and 1.3 times 1648.75 kcal. */
#define IDLER(BODY)                                                                                \
  "<scenario duration='1d' step='1min'><agent name='a'><body " BODY "/></agent></scenario>"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

static cairo_t *
make_canvas (void)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);

  cairo_surface_destroy (image);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  return cr;
}

static guint32
pixel_at (cairo_t *cr, double x, double y)
{
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (cairo_get_target (cr));
  return ((const guint32 *)cairo_image_surface_get_data (
             cairo_get_target (cr)))[(int)y * WIDTH + (int)x] &
         0xffffff;
}

/* The first agent is drawn in blue. */
static int
blueness_at (cairo_t *cr, double x, double y)
{
  return (int)(pixel_at (cr, x, y) & 255) - (int)(pixel_at (cr, x, y) >> 16);
}

static TemperChart
chart_of_body (const TemperTheme *theme, const TemperTrace *trace)
{
  TemperChart chart = temper_chart (theme, trace);

  for (TemperQuantity quantity = 0; quantity <= TEMPER_QUANTITY_GRADE; quantity++)
    temper_chart_add_quantity (&chart, 0, quantity);
  return chart;
}

static void
test_a_gauge_shows_the_level_over_its_zones (void)
{
  static const double bounds[] = { 41580, 41160, 39900, 39060, 37800 };
  g_autoptr (TemperTrace) trace = test_trace_new (IDLER ("water='40530'"));
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);
  g_autoptr (cairo_t) cr = make_canvas ();
  const TemperTheme theme = temper_theme (false, NULL);
  TemperSim *sim = temper_playhead_sim (playhead);
  const TemperPhysique physique = temper_sim_physique (sim, 0);
  const TemperNeedGauge gauge =
      temper_need_gauge (&physique, &temper_sim_vitals (sim, 0)->levels, TEMPER_URGE_THIRST);
  const double middle = 0.57 * temper_need_gauge_height (&theme);

  for (gsize i = 0; i < G_N_ELEMENTS (bounds); i++)
    g_assert_cmpfloat_with_epsilon (gauge.bounds[i], bounds[i], 1e-6);
  g_assert_cmpint (gauge.grade, ==, 2);
  g_assert_true (gauge.wins);
  temper_need_gauge_draw (cr, &theme, &gauge, &(TemperNeedCaption){ "<b>%s", "&" }, WIDTH);

  /* The needle is half way through the one zone that is lit. */
  g_assert_cmphex (pixel_at (cr, temper_need_gauge_x_of (WIDTH, 2.5), middle) >> 16, <, 0x50);
  g_assert_cmphex (pixel_at (cr, temper_need_gauge_x_of (WIDTH, 2.08), middle) & 255, <, 0x50);
  g_assert_cmphex (pixel_at (cr, temper_need_gauge_x_of (WIDTH, 3.08), middle) & 255, >, 0xa0);
}

static void
test_levels_are_charted_in_their_units (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (IDLER (""));
  g_autoptr (cairo_t) cr = make_canvas ();
  const TemperTheme theme = temper_theme (false, NULL);
  const TemperChart chart = chart_of_body (&theme, trace);
  const TemperChartLayout layout = temper_chart_lay_out (&chart, WIDTH, HEIGHT);
  const double x = temper_chart_x_of (&chart, &layout, 6 * HOUR);
  const double levels[] = { 41600, 1648.75 * (1 - 1.3 / 4), 150, 1 - 0.83 * exp (-6 / 18.2) };

  g_assert_cmpint (chart.n_panels, ==, 5);
  g_assert_cmpstr (chart.axes[1].unit, ==, "kcal");
  g_assert_cmpfloat_with_epsilon (chart.axes[0].zones[2].high, 0.98 * 42000, 1e-6);
  g_assert_cmpfloat_with_epsilon (chart.axes[0].zones[2].low, 0.95 * 42000, 1e-6);
  g_assert_cmpfloat (chart.axes[2].zones[3].low, ==, 330);
  temper_chart_draw (cr, &chart, &layout);
  for (int panel = 0; panel < (int)G_N_ELEMENTS (levels); panel++) {
    const double y = temper_chart_y_of (&layout, panel, levels[panel]);
    g_assert_cmpint (blueness_at (cr, x, y), >, 100);
    g_assert_cmpint (blueness_at (cr, x, y + 6), <, 30);
  }
}

/* Hunger wins from grade 4 at 9.2 h, until sleepiness, which has the higher rank, gets there
 * at 11.1 h. */
static void
test_the_winner_is_solid_in_its_lane (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (IDLER (""));
  g_autoptr (cairo_t) cr = make_canvas ();
  const TemperTheme theme = temper_theme (false, NULL);
  const TemperChart chart = chart_of_body (&theme, trace);
  const TemperChartLayout layout = temper_chart_lay_out (&chart, WIDTH, HEIGHT);
  const TemperBox hunger = temper_chart_box_of (&chart, &layout, 4 + TEMPER_URGE_HUNGER);
  const TemperBox sleepiness = temper_chart_box_of (&chart, &layout, 4 + TEMPER_URGE_SLEEPINESS);
  const double before = temper_chart_x_of (&chart, &layout, 10.2 * HOUR);
  const double after = temper_chart_x_of (&chart, &layout, 12 * HOUR);

  temper_chart_draw (cr, &chart, &layout);
  g_assert_cmpint (blueness_at (cr, before, hunger.y + 0.3 * hunger.height), >, 150);
  g_assert_cmpint (blueness_at (cr, before, hunger.y + 0.1 * hunger.height), <, 20);
  g_assert_cmpint (blueness_at (cr, after, sleepiness.y + 0.3 * sleepiness.height), >, 150);
  g_assert_cmpint (blueness_at (cr, after, hunger.y + 0.3 * hunger.height), <, 80);
  g_assert_cmpint (blueness_at (cr, after, hunger.y + 0.3 * hunger.height), >, 20);
}

/* Six hours after its phase the rhythm is 0.12 (0.97 - 0.07 + 0.001). The clock starts at 07:00. */
static void
test_the_sleep_limits_follow_the_rhythm (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (IDLER ("circadian='true'"));
  const TemperTrack *track = temper_trace_track (trace, 0);
  const TemperGaugeSample *sample =
      track->gauges[temper_track_find_channel (track, "body.sleep_pressure")] +
      temper_trace_sample_at (trace, (8.6 + 6 - 7) * HOUR);

  g_assert_cmpfloat_with_epsilon (sample->threshold, 0.67 + 0.10812, 1e-3);
  g_assert_cmpfloat_with_epsilon (sample->base, 0.12 + 0.10812, 1e-3);
}

static void
test_only_like_bodies_share_the_water_panel (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (
      "<scenario duration='0'><agent name='a'><body/></agent>"
      "<agent name='b'><body weight='71'/></agent><agent name='c'><body weight='50'/></agent></scenario>");
  const TemperModel *model = temper_trace_model (trace);

  g_assert_true (temper_quantity_is_comparable (TEMPER_QUANTITY_WATER, model, 0, 1));
  g_assert_false (temper_quantity_is_comparable (TEMPER_QUANTITY_WATER, model, 0, 2));
  g_assert_true (temper_quantity_is_comparable (TEMPER_QUANTITY_ENERGY, model, 0, 2));
}

static void
test_odd_bodies_export (void)
{
  static const char *const texts[] = {
    IDLER ("water='0' energy='1e6' bladder='1e4' weight='1' circadian='true' amplitude='1'"),
    "<scenario duration='0'><agent name='a' count='9'><body/><emotion name='e' start='1'/></agent></scenario>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TemperTrace) trace = test_trace_new (texts[i]);
    g_autoptr (GBytes) image = temper_export_chart (trace, TEMPER_IMAGE_SVG);
    g_assert_nonnull (image);
  }
}

static void
test_wills_are_charted_when_no_gauge_turns_on (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (
      "<scenario duration='1s'><agent name='a'><emotion name='e'/><repertoire><will name='w'/></repertoire></agent></scenario>");
  int channels[4];

  g_assert_cmpint (temper_salient_channels (trace, 0, channels, 4), ==, 1);
  g_assert_cmpstr (temper_trace_track (trace, 0)->channels[channels[0]].path, ==, "will.w");
}

static void
test_a_signed_bar_grows_from_its_middle (void)
{
  g_autoptr (cairo_t) cr = make_canvas ();
  const TemperTheme theme = temper_theme (false, NULL);

  temper_signed_bar_draw (cr, &theme, &(TemperSignedBar){ -0.5, "", { 0, 0, 1 }, true },
                          (TemperVec){ 200, 20 });
  g_assert_cmpint (blueness_at (cr, 52, 10), ==, 255);
  g_assert_cmpint (blueness_at (cr, 48, 10), <, 10);
  g_assert_cmpint (blueness_at (cr, 103, 10), <, 10);
}

static void
test_a_contest_shows_its_dice_only_once_held (void)
{
  g_autoptr (TemperTrace) trace = test_trace_new (
      "<scenario duration='1s'><agent name='A'><plan name='order' goal='g'/></agent><agent name='B'><plan name='refuse' goal='g'/></agent></scenario>");
  g_autoptr (cairo_t) cr = make_canvas ();
  const TemperTheme theme = temper_theme (false, NULL);
  TemperContestCard card = {
    &theme,
    temper_trace_model (trace),
    { { 1, 0, 53, 20, 12 }, { 0, 0, 55, 20, 9 }, .chance = 0.3825, .wins = true },
    NAN
  };
  g_autofree char *before = temper_contest_card_describe (&card);

  g_assert_nonnull (
      strstr (before, "B: refuse, 53 + d20, against A: order, 55 + d20. B wins 38.25%"));
  card.held_at = 1;

  g_autofree char *after = temper_contest_card_describe (&card);
  g_assert_nonnull (strstr (after, "53 + 12 = 65, against A: order, 55 + 9 = 64"));
  g_assert_true (g_str_has_suffix (after, "B won."));
  temper_contest_card_draw (cr, &card, WIDTH);
  g_assert_cmphex (pixel_at (cr, WIDTH / 2.0, temper_contest_card_height (&theme)), ==, 0xffffff);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/needs/a-gauge-shows-the-level-over-its-zones",
                   test_a_gauge_shows_the_level_over_its_zones);
  g_test_add_func ("/needs/levels-are-charted-in-their-units",
                   test_levels_are_charted_in_their_units);
  g_test_add_func ("/needs/the-winner-is-solid-in-its-lane", test_the_winner_is_solid_in_its_lane);
  g_test_add_func ("/needs/the-sleep-limits-follow-the-rhythm",
                   test_the_sleep_limits_follow_the_rhythm);
  g_test_add_func ("/needs/only-like-bodies-share-the-water-panel",
                   test_only_like_bodies_share_the_water_panel);
  g_test_add_func ("/needs/odd-bodies-export", test_odd_bodies_export);
  g_test_add_func ("/needs/wills-are-charted-when-no-gauge-turns-on",
                   test_wills_are_charted_when_no_gauge_turns_on);
  g_test_add_func ("/needs/a-signed-bar-grows-from-its-middle",
                   test_a_signed_bar_grows_from_its_middle);
  g_test_add_func ("/needs/a-contest-shows-its-dice-only-once-held",
                   test_a_contest_shows_its_dice_only_once_held);
  return g_test_run ();
}
