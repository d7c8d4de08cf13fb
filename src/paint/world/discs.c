#include "paint/world/discs.h"

typedef struct {
  guchar *data;
  int width, height, stride;
} Pixels;

void
temper_discs_draw (cairo_t *cr, const TemperDisc *discs, int n_discs)
{
  for (int i = 0; i < n_discs; i++) {
    temper_colour_use (cr, discs[i].colour, 1);
    cairo_arc (cr, discs[i].centre.x, discs[i].centre.y, discs[i].radius, 0, 2 * G_PI);
    cairo_fill (cr);
  }
}

static guint32
pack (TemperColour colour)
{
  return 0xff000000 | (guint32)(255 * colour.red + 0.5) << 16 |
         (guint32)(255 * colour.green + 0.5) << 8 | (guint32)(255 * colour.blue + 0.5);
}

/* Two channels at a time. The share is out of 256. */
static guint32
blend (guint32 under, guint32 over, guint32 share)
{
  const guint32 mask = 0x00ff00ff;
  const guint32 even = (over & mask) * share + (under & mask) * (256 - share);
  const guint32 odd = (over >> 8 & mask) * share + (under >> 8 & mask) * (256 - share);

  return (even >> 8 & mask) | (odd & ~mask);
}

/* The edge is taken to be straight within a pixel. */
static void
stamp (const Pixels *pixels, TemperVec centre, double radius, guint32 colour)
{
  const double reach = radius + 0.5, solid = MAX (radius - 0.5, 0);

  if (!(centre.x > -reach && centre.x < pixels->width + reach && centre.y > -reach &&
        centre.y < pixels->height + reach))
    return;

  const int left = (int)MAX (centre.x - radius, 0), top = (int)MAX (centre.y - radius, 0);
  const int right = (int)MIN (centre.x + radius, pixels->width - 1);
  const int bottom = (int)MIN (centre.y + radius, pixels->height - 1);
  for (int y = top; y <= bottom; y++) {
    guint32 *row = (guint32 *)(pixels->data + (gsize)y * pixels->stride);
    const double down = y + 0.5 - centre.y;

    for (int x = left; x <= right; x++) {
      const double across = x + 0.5 - centre.x;
      const double square = across * across + down * down;

      if (square <= solid * solid)
        row[x] = colour;
      else if (square < reach * reach)
        row[x] = blend (row[x], colour, (guint32)(256 * MIN (reach - sqrt (square), 1)));
    }
  }
}

void
temper_discs_stamp (cairo_surface_t *image, const TemperDisc *discs, int n_discs)
{
  TemperVec density = { 1, 1 };

  cairo_surface_flush (image);
  cairo_surface_get_device_scale (image, &density.x, &density.y);

  const Pixels pixels = { cairo_image_surface_get_data (image),
                          cairo_image_surface_get_width (image),
                          cairo_image_surface_get_height (image),
                          cairo_image_surface_get_stride (image) };
  for (int i = 0; pixels.data && i < n_discs; i++)
    stamp (&pixels, temper_vec_scale (discs[i].centre, density.x), discs[i].radius * density.x,
           pack (discs[i].colour));
  cairo_surface_mark_dirty (image);
}
