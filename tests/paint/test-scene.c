#include "paint/world/daylight.h"
#include "paint/world/stance.h"
#include "support/support.h"

enum { SIDE = 400, HOUR = 3600 };

typedef struct {
  TemperTrace *trace;
  TemperPlayhead *playhead;
  TemperTheme theme;
  TemperScene scene;
} View;

static View *
view_new (const char *text, gint64 tick)
{
  View *self = g_new0 (View, 1);

  self->trace = test_trace_new (text);
  self->playhead = temper_playhead_new (self->trace);
  self->theme = temper_theme (false, NULL);
  self->scene = (TemperScene){ .theme = &self->theme,
                               .playhead = self->playhead,
                               .camera = temper_camera_fit (
                                   &temper_trace_model (self->trace)->ground, SIDE, SIDE),
                               .selected = TEMPER_NONE };
  temper_playhead_seek (self->playhead, tick);
  return self;
}

static void
view_free (View *self)
{
  temper_playhead_free (self->playhead);
  temper_trace_unref (self->trace);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (View, view_free)

static TemperColour
colour_at (const View *view, TemperVec place)
{
  const TemperVec at = temper_camera_to_view (&view->scene.camera, place);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (image);

  temper_scene_draw (cr, &view->scene);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);

  const guint32 pixel =
      ((const guint32 *)cairo_image_surface_get_data (image))[(int)at.y * SIDE + (int)at.x];
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return TEMPER_RGB (pixel);
}

static double
difference (TemperColour one, TemperColour other)
{
  return fabs (one.red - other.red) + fabs (one.green - other.green) + fabs (one.blue - other.blue);
}

static void
test_floors (void)
{
  g_autoptr (View) view = view_new (
      "<scenario duration='0'><world floor='carpet'/><place name='hall' x='3' y='6' width='6' height='12' floor='wood'/></scenario>",
      0);
  const TemperColour wood = colour_at (view, (TemperVec){ 3, 6.15 });

  g_assert_cmpfloat (difference (colour_at (view, (TemperVec){ 15, 6 }),
                                 temper_floor_colour (&view->theme, TEMPER_FLOOR_CARPET)),
                     <, 0.01);
  g_assert_cmpfloat (wood.red, >, wood.blue + 0.1);
}

static TemperColour
ground_at (const char *clock, const char *duration)
{
  g_autofree char *text = g_strdup_printf (
      "<scenario clock='%s' duration='%s' step='1h'><world floor='carpet'/></scenario>", clock,
      duration);
  g_autoptr (View) view = view_new (text, 0);

  return colour_at (view, (TemperVec){ 10, 6 });
}

static void
test_night_falls_in_long_runs (void)
{
  const TemperColour noon = ground_at ("12:00", "3h"), night = ground_at ("01:00", "3h");

  g_assert_cmpfloat (night.green, <, noon.green - 0.2);
  g_assert_cmpfloat (night.green, >, 0.5);
  g_assert_cmpfloat (difference (ground_at ("01:00", "2h"), noon), ==, 0);
  g_assert_cmpfloat (temper_daylight (6 * HOUR), ==, 0.5);
  g_assert_cmpfloat (temper_daylight ((48 + 12) * HOUR), ==, 1);
  g_assert_cmpfloat (temper_daylight ((48 + 23) * HOUR), ==, 0);
}

static void
test_sleeper_is_in_bed (void)
{
  g_autoptr (View) view =
      view_new ("<scenario duration='20s' step='1s'>"
                "<object name='cot' x='12' y='6'><look shape='bed'/></object>"
                "<agent name='Ann' x='10' y='6' reach='1'><look shape='human'/><senses sight='9'/>"
                "<body sleep_pressure='0.6'/><goal name='rest' when='true'/>"
                "<plan goal='rest'><sleep at='cot'/></plan></agent></scenario>",
                10);
  const TemperStance stance = temper_scene_stance_of (&view->scene, 0);

  g_assert_cmpfloat (temper_playhead_body (view->playhead, 0, 0).place.x, <, 11.9);
  g_assert_true (stance.is_in_bed);
  g_assert_cmpfloat (stance.body.place.x, ==, 12);
  g_assert_cmpfloat (stance.depth, <, temper_scene_stance_of (&view->scene, 1).depth);
  g_assert_cmpint (temper_scene_pick (&view->scene, temper_camera_to_view (&view->scene.camera,
                                                                           (TemperVec){ 12, 6.4 })),
                   ==, 0);
}

/* The bladder voids by itself at 450 ml. She is drawn above the spot, and the puddle round it. */
static void
test_accident_leaves_a_puddle (void)
{
  g_autoptr (View) view = view_new (
      "<scenario duration='2h' step='1min' clock='12:00'><world width='4' height='4' floor='tiles'/>"
      "<agent name='Ann' x='2' y='2'><look shape='human'/><body bladder='449'/></agent></scenario>",
      5);
  const TemperVec beside = { 2.5, 1.9 };
  const TemperColour wet = colour_at (view, beside);

  g_assert_cmpfloat (wet.blue, <, wet.red - 0.2);
  temper_playhead_seek (view->playhead, 90);
  g_assert_cmpfloat (colour_at (view, beside).blue, >, wet.blue + 0.2);
}

static void
test_step_names_its_gestures (void)
{
  g_autoptr (View) view = view_new (
      "<scenario duration='2s'><object name='near' x='11' y='6'><look shape='chair'/></object>"
      "<agent name='Ann' x='10' y='6'><look shape='person'/><goal name='g' when='true'/>"
      "<plan goal='g'><wait gesture='read' pose='sit'/></plan></agent></scenario>",
      5);
  const TemperStance stance = temper_scene_stance_of (&view->scene, 0);

  g_assert_cmpint (stance.gestures[TEMPER_BODY_PART_FACE], ==, TEMPER_GESTURE_NONE);
  g_assert_cmpint (stance.gestures[TEMPER_BODY_PART_UPPER], ==, TEMPER_GESTURE_READ);
  g_assert_cmpint (stance.gestures[TEMPER_BODY_PART_LOWER], ==, TEMPER_GESTURE_SIT);
  g_assert_cmpfloat (stance.body.place.x, ==, 11);
}

static void
test_plate_is_on_the_table (void)
{
  g_autoptr (View) view = view_new (
      "<scenario duration='0'><object name='a' x='10' y='6.2'><look shape='apple'/></object>"
      "<object name='b' x='12' y='6'><look shape='apple'/></object>"
      "<object name='c' x='10' y='6'><look shape='table'/></object></scenario>",
      0);
  const TemperStance plate = temper_scene_stance_of (&view->scene, 0);

  g_assert_cmpfloat (plate.body.place.y, >, 6.5);
  g_assert_cmpfloat (plate.depth, <, 6);
  g_assert_cmpfloat (temper_scene_stance_of (&view->scene, 1).body.place.y, ==, 6);
}

/* The way is about 10 m, which at 1 m/s is over in the first sixth of the tick. */
static void
test_long_step_goes_round_walls (void)
{
  g_autoptr (View) view =
      view_new ("<scenario duration='2min' step='60s'><wall x1='10' y1='0' x2='10' y2='8'/>"
                "<agent name='a' x='7' y='4'><goal name='go' when='true'/>"
                "<plan goal='go'><move x='13' y='4'/><wait for='1h'/></plan></agent></scenario>",
                1);
  double highest = 0;

  for (int half_seconds = 0; half_seconds <= 30; half_seconds++) {
    view->scene.lag = 1 - half_seconds / 120.0;

    const TemperVec place = temper_scene_stance_of (&view->scene, 0).body.place;
    g_assert_cmpfloat (
        temper_distance_to_segment (place, (TemperVec){ 10, 0 }, (TemperVec){ 10, 8 }), >, 0.1);
    highest = MAX (highest, place.y);
  }
  g_assert_cmpfloat (highest, >, 8);
  g_assert_cmpfloat (temper_scene_stance_of (&view->scene, 0).body.place.x, >, 12.4);
}

static void
test_fast_playback_keeps_words (void)
{
  g_autoptr (View) view =
      view_new ("<scenario duration='20s' step='1s'><agent name='a'><goal name='g' when='true'/>"
                "<plan goal='g'><say text='Hello'/><wait for='1h'/></plan></agent></scenario>",
                10);

  g_assert_cmpfloat (temper_scene_voice_of (&view->scene, 0), ==, 0);
  view->scene.pace = 600;
  g_assert_cmpfloat (temper_scene_voice_of (&view->scene, 0), >, 0.5);
}

static void
test_scent_lies_downwind (void)
{
  g_autoptr (View) view = view_new (
      "<scenario duration='3s'><world floor='carpet'><wind heading='0' speed='2'/></world>"
      "<scent name='smoke' colour='#0000ff' spread='0.2' fade='0.01'/>"
      "<agent name='a' x='10' y='6'><emit name='smoke' rate='20'/></agent></scenario>",
      30);
  const TemperColour bare = temper_floor_colour (&view->theme, TEMPER_FLOOR_CARPET);

  g_assert_cmpfloat (colour_at (view, (TemperVec){ 13, 6 }).red, <, bare.red - 0.2);
  g_assert_cmpfloat (difference (colour_at (view, (TemperVec){ 3, 6 }), bare), <, 0.03);
  view->scene.hides_scent = true;
  g_assert_cmpfloat (difference (colour_at (view, (TemperVec){ 13, 6 }), bare), <, 0.01);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/floors", test_floors);
  g_test_add_func ("/scene/night-falls-in-long-runs", test_night_falls_in_long_runs);
  g_test_add_func ("/scene/sleeper-is-in-bed", test_sleeper_is_in_bed);
  g_test_add_func ("/scene/accident-leaves-a-puddle", test_accident_leaves_a_puddle);
  g_test_add_func ("/scene/step-names-its-gestures", test_step_names_its_gestures);
  g_test_add_func ("/scene/plate-is-on-the-table", test_plate_is_on_the_table);
  g_test_add_func ("/scene/long-step-goes-round-walls", test_long_step_goes_round_walls);
  g_test_add_func ("/scene/fast-playback-keeps-words", test_fast_playback_keeps_words);
  g_test_add_func ("/scene/scent-lies-downwind", test_scent_lies_downwind);
  return g_test_run ();
}
