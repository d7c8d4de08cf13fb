#include "paint/layer.h"

cairo_t *
temper_layer_begin (TemperVec size, int density)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int)ceil (size.x) * density, (int)ceil (size.y) * density);

  cairo_surface_set_device_scale (image, density, density);

  cairo_t *layer = cairo_create (image);
  cairo_surface_destroy (image);
  return layer;
}

cairo_surface_t *
temper_layer_end (cairo_t *layer)
{
  cairo_surface_t *image = cairo_surface_reference (cairo_get_target (layer));

  cairo_destroy (layer);
  return image;
}

void
temper_layer_show (cairo_t *cr, cairo_surface_t *image)
{
  cairo_save (cr);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}
