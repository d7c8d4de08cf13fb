/* The processor time that one picture of the world takes, for herds of several sizes. */

#include "bench/timing.h"
#include "paint/world/scene.h"
#include "support/support.h"

enum { WIDTH = 1200, HEIGHT = 700, FRAMES = 20 };

static double
milliseconds_a_frame (int n_sheep)
{
  g_autofree char *text = g_strdup_printf (
      "<scenario duration='2s'><world width='50' height='30'><wind speed='2'/></world>"
      "<agent name='dog' kind='dog'/><agent name='ewe' kind='sheep' count='%d'/></scenario>",
      n_sheep);
  g_autoptr (TemperTrace) trace = test_trace_new (text);
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);
  const TemperModel *model = temper_trace_model (trace);
  const TemperTheme theme = temper_theme (false, NULL);
  const TemperScene scene = { &theme, playhead, temper_camera_fit (&model->ground, WIDTH, HEIGHT),
                              0, TEMPER_NONE };
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);

  temper_playhead_seek (playhead, model->last_tick);
  temper_scene_draw (cr, &scene); /* loads the fonts */

  const double start = bench_own_seconds ();
  for (int frame = 0; frame < FRAMES; frame++)
    temper_scene_draw (cr, &scene);

  const double seconds = bench_own_seconds () - start;
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return 1000 * seconds / FRAMES;
}

int
main (void)
{
  const int herds[] = { 30, 140, 1000 };

  for (gsize i = 0; i < G_N_ELEMENTS (herds); i++)
    g_print ("%d sheep: %.1f ms a picture\n", herds[i], milliseconds_a_frame (herds[i]));
  return 0;
}
