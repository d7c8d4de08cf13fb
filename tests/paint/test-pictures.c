#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>

#include "paint/world/scene.h"
#include "support/support.h"

enum { SIDE = 300 };

/* The colour drawn just above where the scenario's one thing stands. */
static guint32
colour_of_picture (const char *path)
{
  g_autofree char *text = g_strdup_printf (
      "<scenario duration='0'><object name='o'><look picture='%s' width='8'/></object></scenario>",
      path);
  g_autoptr (TemperTrace) trace = test_trace_new (text);
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);
  const TemperTheme theme = temper_theme (false, NULL);
  const TemperScene scene = { &theme, playhead,
                              temper_camera_fit (&temper_trace_model (trace)->ground, SIDE, SIDE),
                              0, TEMPER_NONE };
  const TemperVec at = temper_scene_place_of (&scene, 0);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (image);

  g_assert_cmpfloat_with_epsilon (temper_scene_extent_of (&scene, 0).half_width,
                                  4 * scene.camera.scale, 1e-9);
  temper_scene_draw (cr, &scene);
  cairo_surface_flush (image);

  const guint32 pixel =
      ((const guint32 *)cairo_image_surface_get_data (image))[((int)at.y - 10) * SIDE + (int)at.x];
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return pixel & 0xe0e0e0; /* JPEG is not exact */
}

static void
write_red_picture (const char *path, const char *format)
{
  g_autoptr (GdkPixbuf) red = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 20, 10);

  gdk_pixbuf_fill (red, 0xff0000ff);
  if (g_str_equal (format, "svg"))
    g_assert_true (g_file_set_contents (
        path,
        "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='10'><rect width='20' height='10' fill='red'/></svg>",
        -1, NULL));
  else
    g_assert_true (gdk_pixbuf_save (red, path, format, NULL, NULL));
}

static void
test_picture (gconstpointer format)
{
  g_autofree char *folder = g_dir_make_tmp ("temper-XXXXXX", NULL);
  g_autofree char *path = g_strconcat (folder, "/red.", format, NULL);

  write_red_picture (path, format);
  g_assert_cmphex (colour_of_picture (path), ==, 0xe00000);

  g_assert_true (g_file_set_contents (path, "no picture", -1, NULL));

  const guint32 placeholder = colour_of_picture (path);
  /* The grey of the frame at 35% over the ground: 0.65 * e4edd8 + 0.35 * 999999. */
  g_assert_cmphex (placeholder, ==, 0xc9cfc2 & 0xe0e0e0);
  g_unlink (path);
  g_assert_cmphex (colour_of_picture (path), ==, placeholder);
  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/pictures/png", "png", test_picture);
  g_test_add_data_func ("/pictures/jpeg", "jpeg", test_picture);
  g_test_add_data_func ("/pictures/svg", "svg", test_picture);
  return g_test_run ();
}
