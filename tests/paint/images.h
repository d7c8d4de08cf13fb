#pragma once

#include "paint/export.h"

/* Takes the image over. */
static inline void
assert_is_image (GBytes *image, TemperImageFormat format)
{
  static const char *const signatures[] = {
    [TEMPER_IMAGE_PNG] = "PNG", [TEMPER_IMAGE_SVG] = "<svg", [TEMPER_IMAGE_PDF] = "%PDF"
  };

  g_assert_nonnull (image);
  g_assert_nonnull (g_strstr_len (g_bytes_get_data (image, NULL), 200, signatures[format]));
  g_bytes_unref (image);
}
