#include <glib.h>
#include <math.h>

#include "paint/figures/figure.h"

enum { SIDE = 288, PIXELS_PER_METRE = 55, HEADINGS = 12 };

typedef enum { CALM, RUNNING, COWERING, BRISTLING, PERKY, DROOPING, CALLING, EATING, N_ACTS } Act;

static const TemperShape CREATURES[] = {
  TEMPER_SHAPE_CREATURE, TEMPER_SHAPE_DOG,    TEMPER_SHAPE_CAT,   TEMPER_SHAPE_MOUSE,
  TEMPER_SHAPE_LAMP,     TEMPER_SHAPE_PERSON, TEMPER_SHAPE_HUMAN, TEMPER_SHAPE_SHEEP,
  TEMPER_SHAPE_TOUCAN,   TEMPER_SHAPE_SPIDER, TEMPER_SHAPE_DD
};

static TemperFigure
figure_doing (TemperShape shape, Act act, double heading)
{
  return (TemperFigure){
    .shape = shape,
    .accent = TEMPER_RGB (0x1c71d8),
    .heading = heading,
    .clock = 0.1,
    .speed = act == RUNNING ? 3 : 0,
    .cower = act == COWERING,
    .bristle = act == BRISTLING,
    .perk = act == PERKY,
    .droop = act == DROOPING,
    .voice = act == CALLING,
    .stock = 1,
    .consuming = act == EATING,
  };
}

static bool
is_creature (TemperShape shape)
{
  for (size_t i = 0; i < G_N_ELEMENTS (CREATURES); i++)
    if (CREATURES[i] == shape)
      return true;
  return false;
}

static double
pixels_per_metre (TemperShape shape)
{
  return shape == TEMPER_SHAPE_TEMPLE ? PIXELS_PER_METRE / 2.0 : PIXELS_PER_METRE;
}

/* SIDE by SIDE pixels of ARGB, with the origin in the middle. */
static guint32 *
render (TemperFigure figure)
{
  guint32 *pixels = g_malloc0_n (SIDE, SIDE * sizeof (guint32));
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *)pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE, SIDE * 4);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, SIDE / 2.0, SIDE / 2.0);
  cairo_scale (cr, pixels_per_metre (figure.shape), pixels_per_metre (figure.shape));
  temper_figure_draw (cr, &figure);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return pixels;
}

static int
count_differences (TemperFigure one, TemperFigure other)
{
  g_autofree guint32 *these = render (one);
  g_autofree guint32 *those = render (other);
  int count = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    count += these[i] != those[i];
  return count;
}

/* The box around the centres of the painted pixels; `above` is -INFINITY if there are none. */
static TemperFigureExtent
measure (TemperFigure figure)
{
  g_autofree guint32 *pixels = render (figure);
  const double scale = pixels_per_metre (figure.shape);
  TemperFigureExtent box = { -INFINITY, -INFINITY, -INFINITY };

  for (int row = 0; row < SIDE; row++) {
    for (int column = 0; column < SIDE; column++) {
      if (pixels[row * SIDE + column] == 0)
        continue;
      box.half_width = fmax (box.half_width, fabs (column + 0.5 - SIDE / 2.0) / scale);
      box.above = fmax (box.above, (SIDE / 2.0 - row - 0.5) / scale);
      box.below = fmax (box.below, (row + 0.5 - SIDE / 2.0) / scale);
    }
  }
  return box;
}

static void
assert_painted_within_extent (TemperFigure figure)
{
  const TemperFigureExtent extent = temper_figure_extent (figure.shape), box = measure (figure);

  g_assert_cmpfloat (box.above + box.below, >, 0.1);
  g_assert_cmpfloat (box.half_width, <=, extent.half_width);
  g_assert_cmpfloat (box.above, <=, extent.above);
  g_assert_cmpfloat (box.below, <=, extent.below);
}

static void
test_extent (void)
{
  for (TemperShape shape = 0; shape < TEMPER_N_SHAPES; shape++)
    for (Act act = 0; act < (is_creature (shape) ? N_ACTS : COWERING); act++)
      for (int i = 0; i < HEADINGS; i++)
        assert_painted_within_extent (figure_doing (shape, act, 2 * G_PI * i / HEADINGS));
}

static TemperFigure
random_figure (GRand *dice, TemperShape shape)
{
  TemperFigure figure =
      figure_doing (shape, g_rand_int_range (dice, 0, N_ACTS), g_rand_double_range (dice, -7, 7));
  double *const numbers[] = { &figure.cower, &figure.bristle, &figure.perk, &figure.droop,
                              &figure.voice, &figure.stock,   &figure.speed };

  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (g_rand_boolean (dice))
      *numbers[i] = g_rand_double_range (dice, -0.5, 1.5);
  figure.clock = g_rand_double_range (dice, 0, 100);
  figure.variant = g_rand_int_range (dice, -9, 9);
  return figure;
}

static void
test_extent_of_blends (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (TemperShape shape = 0; shape < TEMPER_N_SHAPES; shape++)
    for (int i = 0; i < (is_creature (shape) ? 100 : 10); i++)
      assert_painted_within_extent (random_figure (dice, shape));
}

static void
test_acts_show (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (CREATURES); i++)
    for (Act act = 0; act < N_ACTS; act++)
      for (Act other = 0; other < act; other++)
        g_assert_cmpint (count_differences (figure_doing (CREATURES[i], act, -0.4),
                                            figure_doing (CREATURES[i], other, -0.4)),
                         >, 15);
}

static void
test_headings_show (void)
{
  const double step = 2 * G_PI / HEADINGS;

  for (size_t i = 0; i < G_N_ELEMENTS (CREATURES); i++)
    for (int turn = 0; turn < HEADINGS; turn++)
      g_assert_cmpint (count_differences (figure_doing (CREATURES[i], CALM, turn * step),
                                          figure_doing (CREATURES[i], CALM, (turn + 1) * step)),
                       >, 50);
}

static void
test_stock_shows (void)
{
  const TemperShape shapes[] = { TEMPER_SHAPE_BOWL, TEMPER_SHAPE_BALL, TEMPER_SHAPE_CHEESE,
                                 TEMPER_SHAPE_GRASS };

  for (size_t i = 0; i < G_N_ELEMENTS (shapes); i++) {
    TemperFigure empty = figure_doing (shapes[i], CALM, 0);

    empty.stock = 0;
    g_assert_cmpint (count_differences (empty, figure_doing (shapes[i], CALM, 0)), >, 50);
  }
}

static void
test_meals_dwindle (void)
{
  for (TemperShape shape = TEMPER_SHAPE_APPLE; shape <= TEMPER_SHAPE_WATER; shape++) {
    TemperFigure half = figure_doing (shape, CALM, 0), empty = half;

    half.stock = 0.5;
    empty.stock = 0;
    g_assert_cmpint (count_differences (half, figure_doing (shape, CALM, 0)), >, 20);
    g_assert_cmpint (count_differences (half, empty), >, 20);
  }
}

static void
test_shapes_differ (void)
{
  const char *const names[] = { TEMPER_SHAPE_NAMES };

  g_assert_cmpint (G_N_ELEMENTS (names), ==, TEMPER_N_SHAPES);
  for (TemperShape shape = 1; shape < TEMPER_N_SHAPES; shape++) {
    g_assert_cmpint (
        count_differences (figure_doing (shape, CALM, 0), figure_doing (shape - 1, CALM, 0)), >,
        50);
    if (shape != TEMPER_SHAPE_BOX)
      g_assert_cmpint (count_differences (figure_doing (shape, CALM, 0),
                                          figure_doing (TEMPER_SHAPE_BOX, CALM, 0)),
                       >, 50);
  }
}

static TemperFigure
gesturing (TemperFigure figure, TemperGesture gesture)
{
  temper_figure_add_gesture (&figure, gesture);
  return figure;
}

static void
test_gestures_show (void)
{
  const char *const names[] = { TEMPER_GESTURE_NAMES };

  g_assert_cmpint (G_N_ELEMENTS (names), ==, TEMPER_N_GESTURES);
  for (TemperShape shape = 0; shape < TEMPER_N_SHAPES; shape++) {
    const TemperFigure calm = figure_doing (shape, CALM, -0.6);

    if (is_creature (shape))
      g_assert_cmpint (count_differences (calm, gesturing (calm, TEMPER_GESTURE_SLEEP)), >, 30);
    for (TemperGesture one = 1; temper_shape_is_biped (shape) && one < TEMPER_N_GESTURES; one++) {
      g_assert_cmpint (count_differences (gesturing (calm, one), gesturing (calm, one - 1)), >, 30);
      if (one != TEMPER_GESTURE_STAND)
        g_assert_cmpint (count_differences (gesturing (calm, one), calm), >, 30);
    }
  }
}

/* A puppet that overflowed would log a critical warning, which fails the test. */
static void
test_gestures_combine (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (2);
  const TemperShape bipeds[] = { TEMPER_SHAPE_PERSON, TEMPER_SHAPE_HUMAN, TEMPER_SHAPE_DD };

  for (int i = 0; i < 300; i++) {
    TemperFigure figure = random_figure (dice, bipeds[i % 3]);

    figure.face = g_rand_int_range (dice, 0, TEMPER_GESTURE_EAT);
    figure.upper = g_rand_int_range (dice, TEMPER_GESTURE_EAT, TEMPER_GESTURE_SIT);
    figure.lower = g_rand_int_range (dice, TEMPER_GESTURE_SIT, TEMPER_N_GESTURES);
    g_assert_cmpfloat (measure (figure).half_width, <, 1.5);
  }
}

static void
test_lift_leaves_the_shadow (void)
{
  TemperFigure ball = figure_doing (TEMPER_SHAPE_BALL, CALM, 0);
  const TemperFigureExtent resting = measure (ball);

  ball.lift = 1;
  g_assert_cmpfloat_with_epsilon (measure (ball).above, resting.above + 1, 0.03);
  g_assert_cmpfloat (measure (ball).below, >, 0);
}

static void
test_wild_numbers (void)
{
  const double wild[] = { NAN, INFINITY, -INFINITY, 1e300 };

  for (TemperShape shape = 0; shape <= TEMPER_N_SHAPES; shape++) {
    for (size_t i = 0; i < G_N_ELEMENTS (wild); i++) {
      const double x = wild[i];

      g_free (render ((TemperFigure){ .shape = shape,
                                      .variant = G_MININT,
                                      .heading = x,
                                      .clock = x,
                                      .speed = x,
                                      .lift = x,
                                      .cower = x,
                                      .bristle = x,
                                      .perk = x,
                                      .droop = x,
                                      .voice = x,
                                      .stock = x,
                                      .seat = x }));
    }
  }
}

static void
assert_state_kept (cairo_t *cr, TemperFigure figure)
{
  const cairo_pattern_t *source = cairo_get_source (cr);
  cairo_matrix_t before, after;

  cairo_get_matrix (cr, &before);
  temper_figure_draw (cr, &figure);
  cairo_get_matrix (cr, &after);
  g_assert_cmpmem (&before, sizeof before, &after, sizeof after);
  g_assert_true (cairo_get_source (cr) == source);
  g_assert_cmpfloat (cairo_get_line_width (cr), ==, 7);
  g_assert_cmpint (cairo_get_line_cap (cr), ==, CAIRO_LINE_CAP_SQUARE);
  g_assert_cmpint (cairo_get_dash_count (cr), ==, 1);
  g_assert_false (cairo_has_current_point (cr));
}

static void
test_cairo_state (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, PIXELS_PER_METRE, PIXELS_PER_METRE);
  cairo_set_source_rgb (cr, 1, 0, 1);
  cairo_set_line_width (cr, 7);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_dash (cr, (const double[]){ 2 }, 1, 0);
  for (TemperShape shape = 0; shape < TEMPER_N_SHAPES; shape++)
    assert_state_kept (cr, figure_doing (shape, BRISTLING, 1));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figures/extent", test_extent);
  g_test_add_func ("/figures/extent-of-blends", test_extent_of_blends);
  g_test_add_func ("/figures/acts-show", test_acts_show);
  g_test_add_func ("/figures/headings-show", test_headings_show);
  g_test_add_func ("/figures/stock-shows", test_stock_shows);
  g_test_add_func ("/figures/meals-dwindle", test_meals_dwindle);
  g_test_add_func ("/figures/shapes-differ", test_shapes_differ);
  g_test_add_func ("/figures/gestures-show", test_gestures_show);
  g_test_add_func ("/figures/gestures-combine", test_gestures_combine);
  g_test_add_func ("/figures/lift-leaves-the-shadow", test_lift_leaves_the_shadow);
  g_test_add_func ("/figures/wild-numbers", test_wild_numbers);
  g_test_add_func ("/figures/cairo-state", test_cairo_state);
  return g_test_run ();
}
