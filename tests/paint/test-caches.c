/* What a screen is shown through sprites and layers must be what would be drawn without them. */

#include <stdlib.h>

#include "paint/chart/cache.h"
#include "paint/layer.h"
#include "paint/world/discs.h"
#include "paint/world/scene.h"
#include "support/support.h"

enum { WIDTH = 480, HEIGHT = 300, HERD = 60 };

/* Of 255. Blending in two steps rounds differently from blending in one. */
enum { ROUNDING = 8 };

#define SIZE ((TemperVec){ WIDTH, HEIGHT })

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

typedef struct {
  int worst;
  double mean;
} Difference;

static Difference
compare (cairo_surface_t *one, cairo_surface_t *other)
{
  const int n_bytes = cairo_image_surface_get_stride (one) * cairo_image_surface_get_height (one);
  const guchar *left = cairo_image_surface_get_data (one);
  const guchar *right = cairo_image_surface_get_data (other);
  Difference difference = { 0 };

  for (int i = 0; i < n_bytes; i++) {
    difference.worst = MAX (difference.worst, abs (left[i] - right[i]));
    difference.mean += (double)abs (left[i] - right[i]) / n_bytes;
  }
  return difference;
}

static cairo_t *
begin_on_paper (const TemperTheme *theme, int density)
{
  cairo_t *cr = temper_layer_begin (SIZE, density);

  temper_colour_use (cr, theme->paper, 1);
  cairo_paint (cr);
  return cr;
}

typedef struct {
  TemperTrace *trace;
  TemperPlayhead *playhead;
  TemperSprites *sprites;
  TemperTheme theme;
  TemperScene scene;
  int density;
} Screen;

static void
screen_clear (Screen *self)
{
  g_clear_pointer (&self->playhead, temper_playhead_free);
  g_clear_pointer (&self->trace, temper_trace_unref);
  g_clear_pointer (&self->sprites, temper_sprites_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Screen, screen_clear)

/* The sprites of any earlier run are kept, as they are after an edit. */
static void
show_herd (Screen *self, const char *kind, int count)
{
  g_autofree char *text = g_strdup_printf (
      "<scenario duration='3s'><world width='36' height='20'/>"
      "<agent name='one' kind='%s' count='%d'/><object name='tree' kind='tree' count='3'/>"
      "</scenario>",
      kind, count);

  g_clear_pointer (&self->playhead, temper_playhead_free);
  g_clear_pointer (&self->trace, temper_trace_unref);
  self->trace = test_trace_new (text);
  self->playhead = temper_playhead_new (self->trace);
  self->sprites = self->sprites ? self->sprites : temper_sprites_new ();
  self->theme = temper_theme (false, NULL);
  self->density = MAX (self->density, 1);
  self->scene =
      (TemperScene){ &self->theme, self->playhead,
                     temper_camera_fit (&temper_trace_model (self->trace)->ground, WIDTH, HEIGHT),
                     .selected = TEMPER_NONE };
}

/* True if the frame says that it is exact. */
static bool
draw_frame (Screen *self, Difference *difference)
{
  cairo_t *cached = begin_on_paper (&self->theme, self->density);
  const bool is_exact =
      temper_scene_draw_frame (cached, &self->scene, self->sprites, self->density);
  g_autoptr (cairo_surface_t) frame = temper_layer_end (cached);

  if (difference) {
    cairo_t *plain = begin_on_paper (&self->theme, self->density);
    temper_scene_draw (plain, &self->scene);

    g_autoptr (cairo_surface_t) still = temper_layer_end (plain);
    *difference = compare (frame, still);
  }
  return is_exact;
}

/* A sprite's edges are rounded to 1/256 of a pixel about another origin, which shows in a few. */
static void
assert_exact (Screen *self)
{
  Difference difference;

  g_assert_true (draw_frame (self, &difference));
  g_assert_cmpint (difference.worst, <=, 4 * ROUNDING);
  g_assert_cmpfloat (difference.mean, <, 0.1);
}

static void
catch_up (Screen *self)
{
  for (int frames = 0; !draw_frame (self, NULL); frames++)
    g_assert_cmpint (frames, <, 3 * (HERD / TEMPER_POSES_A_FRAME + 1));
  assert_exact (self);
}

static void
test_few_figures_are_always_exact (void)
{
  for (int density = 1; density <= 2; density++) {
    g_auto (Screen) screen = { .density = density };

    show_herd (&screen, "sheep", 5);
    for (int tick = 0; tick < 30; tick += 10) {
      temper_playhead_seek (screen.playhead, tick);
      assert_exact (&screen);
      g_assert_cmpint (temper_sprites_count_drawn (screen.sprites), ==, tick == 0 ? 5 + 3 : 5);
    }
    assert_exact (&screen);
    g_assert_cmpint (temper_sprites_count_drawn (screen.sprites), ==, 0);
  }
}

static void
test_herd_takes_turns_and_catches_up (void)
{
  g_auto (Screen) screen = { 0 };
  Difference difference;
  int n_drawn = 0;

  show_herd (&screen, "sheep", HERD);
  assert_exact (&screen);
  for (int frame = 0; frame < 12; frame++) {
    temper_playhead_seek (screen.playhead, 1 + frame / 6);
    screen.scene.lag = 1 - (frame % 6 + 1) / 6.0;
    g_assert_false (draw_frame (&screen, frame == 11 ? &difference : NULL));
    g_assert_cmpint (temper_sprites_count_drawn (screen.sprites), <=, TEMPER_POSES_A_FRAME);
    n_drawn += temper_sprites_count_drawn (screen.sprites);
  }
  g_assert_cmpint (n_drawn, ==, 3 * HERD);
  g_assert_cmpfloat (difference.mean, <, 1.5);
  catch_up (&screen);
}

static void
test_sprites_follow_changes (void)
{
  g_auto (Screen) screen = { 0 };

  show_herd (&screen, "sheep", HERD);
  assert_exact (&screen);
  screen.theme = temper_theme (true, NULL);
  catch_up (&screen);
  screen.scene.camera.scale *= 1.3;
  screen.scene.camera.origin.x -= 40.4;
  catch_up (&screen);
  screen.scene.camera.scale *= 20;
  catch_up (&screen);
  show_herd (&screen, "sheep", HERD);
  assert_exact (&screen);
  show_herd (&screen, "dog", 20);
  draw_frame (&screen, NULL);
  g_assert_cmpint (temper_sprites_count_drawn (screen.sprites), >=, 20);
  g_assert_cmpint (temper_sprites_count_kept (screen.sprites), ==, 20 + 3);
  catch_up (&screen);
}

static cairo_surface_t *
draw_figure (const TemperFigure *figure, bool is_cut_to_bounds)
{
  const TemperFigureBounds bounds = temper_figure_bounds (figure);
  cairo_t *cr = temper_layer_begin ((TemperVec){ 160, 160 }, 1);

  cairo_translate (cr, 80, 110);
  if (is_cut_to_bounds) {
    cairo_rectangle (cr, floor (20 * bounds.left), floor (20 * bounds.top),
                     ceil (20 * bounds.right) - floor (20 * bounds.left),
                     ceil (20 * bounds.bottom) - floor (20 * bounds.top));
    cairo_clip (cr);
  }
  cairo_scale (cr, 20, 20);
  temper_figure_draw (cr, figure);
  return temper_layer_end (cr);
}

static void
test_every_shape_can_be_a_sprite (void)
{
  int n_still = 0;

  for (TemperShape shape = 0; shape < TEMPER_N_SHAPES; shape++) {
    const TemperFigure figure = { shape,       .heading = shape, .clock = 0.3, .speed = 1,
                                  .lift = 0.5, .cower = 0.8,     .stock = 1 };
    TemperFigure later = figure;
    g_autoptr (cairo_surface_t) whole = draw_figure (&figure, false);
    g_autoptr (cairo_surface_t) cut = draw_figure (&figure, true);

    g_assert_cmpint (compare (whole, cut).worst, <=, ROUNDING);
    later.clock += 0.77;
    if (temper_figures_look_alike (&figure, &later)) {
      g_autoptr (cairo_surface_t) again = draw_figure (&later, false);

      g_assert_cmpint (compare (whole, again).worst, ==, 0);
      n_still++;
    }
  }
  g_assert_cmpint (n_still, >, TEMPER_N_SHAPES / 2);
}

static double
covered_area (cairo_surface_t *image)
{
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data (image);
  double area = 0;

  for (int i = 0;
       i < cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image); i++)
    area += (pixels[i] >> 24) / 255.0;
  return area;
}

static void
test_stamped_discs (void)
{
  const TemperColour red = { 1, 0, 0 };
  const TemperDisc discs[] = { { { 20.3, 30.6 }, 4, red },
                               { { 0, 0 }, 4, red },
                               { { 60, 60 }, 4, red },
                               { { -50, 1e30 }, 4, red },
                               { { NAN, 5 }, 4, red } };

  for (int density = 1; density <= 2; density++) {
    cairo_t *cr = temper_layer_begin ((TemperVec){ 60, 60 }, density);
    g_autoptr (cairo_surface_t) stamped =
        temper_layer_end (temper_layer_begin ((TemperVec){ 60, 60 }, density));

    temper_discs_draw (cr, discs, 3);
    temper_discs_stamp (stamped, discs, G_N_ELEMENTS (discs));

    /* One whole, and a quarter in each of two corners. */
    const double area = 1.5 * G_PI * pow (4 * density, 2);
    g_autoptr (cairo_surface_t) drawn = temper_layer_end (cr);
    g_assert_cmpfloat_with_epsilon (covered_area (stamped), area, 0.02 * area);
    g_assert_cmpint (compare (stamped, drawn).worst, <, 40);
  }
}

/* True if it had to draw the chart afresh. */
static bool
check_chart (TemperChartCache *cache, const TemperChart *chart, int density)
{
  const TemperChartLayout layout = temper_chart_lay_out (chart, WIDTH, HEIGHT);
  g_autoptr (cairo_surface_t) before = cairo_surface_reference (cache->image);
  cairo_t *cached = temper_layer_begin (SIZE, density);
  cairo_t *plain = begin_on_paper (chart->theme, density);

  temper_chart_cache_draw (cache, cached, chart, &layout, SIZE, density);
  temper_chart_draw (plain, chart, &layout);

  g_autoptr (cairo_surface_t) one = temper_layer_end (cached);
  g_autoptr (cairo_surface_t) other = temper_layer_end (plain);
  g_assert_cmpint (compare (one, other).worst, ==, 0);
  return cache->image != before;
}

static void
test_chart_is_kept_until_it_changes (void)
{
  static const char text[] = "<scenario duration='20s'><agent name='a' count='2'>"
                             "<need name='hunger' rate='2/min'/><need name='thirst' rate='1/min'/>"
                             "</agent></scenario>";
  g_autoptr (TemperTrace) trace = test_trace_new (text);
  g_autoptr (TemperTrace) ghost = test_trace_new (text);
  g_auto (TemperChartCache) cache = { 0 };
  TemperTheme theme = temper_theme (false, NULL);
  TemperChart chart = temper_chart (&theme, trace);

  temper_chart_add_series (&chart, 0, 0, 0);
  g_assert_true (check_chart (&cache, &chart, 1));
  chart.playhead = 5;
  chart.hover = 9;
  g_assert_false (check_chart (&cache, &chart, 1));
  chart.series[0].channel = 1;
  g_assert_true (check_chart (&cache, &chart, 1));
  chart.from = 2;
  g_assert_true (check_chart (&cache, &chart, 1));
  theme = temper_theme (true, NULL);
  g_assert_true (check_chart (&cache, &chart, 1));
  theme = temper_theme_high_contrast (true, NULL);
  g_assert_true (check_chart (&cache, &chart, 1));
  temper_chart_add_ribbon (&chart, 1);
  g_assert_true (check_chart (&cache, &chart, 1));
  chart.ghost = ghost;
  chart.ghost_name = "before";
  g_assert_true (check_chart (&cache, &chart, 1));
  chart.hides_future = true;
  g_assert_true (check_chart (&cache, &chart, 1));
  chart.playhead = 6;
  g_assert_true (check_chart (&cache, &chart, 1));
  g_assert_true (check_chart (&cache, &chart, 2));
  g_assert_false (check_chart (&cache, &chart, 2));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/caches/few-figures-are-always-exact", test_few_figures_are_always_exact);
  g_test_add_func ("/caches/herd-takes-turns-and-catches-up", test_herd_takes_turns_and_catches_up);
  g_test_add_func ("/caches/sprites-follow-changes", test_sprites_follow_changes);
  g_test_add_func ("/caches/every-shape-can-be-a-sprite", test_every_shape_can_be_a_sprite);
  g_test_add_func ("/caches/stamped-discs", test_stamped_discs);
  g_test_add_func ("/caches/chart-is-kept-until-it-changes", test_chart_is_kept_until_it_changes);
  return g_test_run ();
}
