#include "paint/world/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <math.h>

#include "paint/theme.h"

#define FOOTING 0.15 /* the share of its height that lies below the spot where it stands */

enum { PIXELS = 512, MOST_CACHED = 64 };

typedef struct {
  cairo_surface_t *image; /* NULL if it could not be read */
  gint64 changed, size;
} Entry;

G_LOCK_DEFINE_STATIC (cache);
static GHashTable *cache;

static cairo_surface_t *
surface_of (const GdkPixbuf *pixbuf)
{
  const int width = gdk_pixbuf_get_width (pixbuf);
  const int channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, gdk_pixbuf_get_height (pixbuf));

  for (int y = 0; y < cairo_image_surface_get_height (image); y++) {
    const guint8 *in = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);
    guint32 *out = (guint32 *)(cairo_image_surface_get_data (image) +
                               y * cairo_image_surface_get_stride (image));
    for (int x = 0; x < width; x++, in += channels) {
      const guint32 alpha = channels == 4 ? in[3] : 255;
      out[x] = alpha << 24 | (in[0] * alpha / 255) << 16 | (in[1] * alpha / 255) << 8 |
               in[2] * alpha / 255;
    }
  }
  cairo_surface_mark_dirty (image);
  return image;
}

static cairo_surface_t *
read_image (const char *path)
{
  g_autoptr (GdkPixbuf) stored =
      gdk_pixbuf_new_from_file_at_scale (path, PIXELS, PIXELS, TRUE, NULL);
  g_autoptr (GdkPixbuf) upright = stored ? gdk_pixbuf_apply_embedded_orientation (stored) : NULL;

  return upright ? surface_of (upright) : NULL;
}

static void
entry_free (gpointer data)
{
  cairo_surface_destroy (((Entry *)data)->image);
  g_free (data);
}

/* A new reference, or NULL. The file is read again when it changes. */
static cairo_surface_t *
find_image (const char *path)
{
  GStatBuf file;

  if (g_stat (path, &file) != 0 || !S_ISREG (file.st_mode))
    return NULL;
  G_LOCK (cache);
  if (!cache)
    cache = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, entry_free);

  Entry *entry = g_hash_table_lookup (cache, path);
  if (!entry || entry->changed != file.st_mtime || entry->size != file.st_size) {
    if (g_hash_table_size (cache) >= MOST_CACHED)
      g_hash_table_remove_all (cache);
    entry = g_new (Entry, 1);
    *entry = (Entry){ read_image (path), file.st_mtime, file.st_size };
    g_hash_table_insert (cache, g_strdup (path), entry);
  }

  cairo_surface_t *image = cairo_surface_reference (entry->image);
  G_UNLOCK (cache);
  return image;
}

bool
temper_picture_can_be_read (const char *path)
{
  cairo_surface_t *image = find_image (path);

  cairo_surface_destroy (image);
  return image != NULL;
}

TemperFigureExtent
temper_picture_extent (const char *path, double width)
{
  cairo_surface_t *image = find_image (path);
  const double height =
      image ? width * cairo_image_surface_get_height (image) / cairo_image_surface_get_width (image)
            : width;

  cairo_surface_destroy (image);
  return (TemperFigureExtent){ width / 2, (1 - FOOTING) * height, FOOTING * height };
}

/* A crossed frame, as page layouts mark a missing picture. */
static void
draw_placeholder (cairo_t *cr, TemperBox box)
{
  temper_path_rounded (cr, box, box.width / 12);
  cairo_set_source_rgba (cr, 0.6, 0.6, 0.6, 0.35);
  cairo_fill_preserve (cr);
  cairo_move_to (cr, box.x + 0.2 * box.width, box.y + 0.2 * box.height);
  cairo_rel_line_to (cr, 0.6 * box.width, 0.6 * box.height);
  cairo_move_to (cr, box.x + 0.8 * box.width, box.y + 0.2 * box.height);
  cairo_rel_line_to (cr, -0.6 * box.width, 0.6 * box.height);
  cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
  cairo_set_line_width (cr, box.width / 25);
  cairo_stroke (cr);
}

/* It faces left or right, rocks as it walks, and shrinks into itself when it cowers or droops. */
void
temper_picture_draw (cairo_t *cr, const char *path, double width, const TemperFigure *figure)
{
  const TemperFigureExtent extent = temper_picture_extent (path, width);
  const TemperBox box = { -extent.half_width, -extent.above, width, extent.above + extent.below };
  cairo_surface_t *image = find_image (path);

  cairo_save (cr);
  cairo_translate (cr, 0, -figure->lift);
  cairo_rotate (cr, 0.07 * MIN (figure->speed, 1.5) * sin (11 * figure->clock));
  cairo_scale (cr, cos (figure->heading) < -0.01 ? -1 : 1,
               1 - 0.2 * MAX (figure->cower, figure->droop));
  if (image) {
    cairo_translate (cr, box.x, box.y);
    cairo_scale (cr, width / cairo_image_surface_get_width (image),
                 width / cairo_image_surface_get_width (image));
    cairo_set_source_surface (cr, image, 0, 0);
    cairo_paint_with_alpha (cr, figure->stock > 0 ? 1 : 0.25);
  } else {
    draw_placeholder (cr, box);
  }
  cairo_restore (cr);
  cairo_surface_destroy (image);
}
