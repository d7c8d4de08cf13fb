#pragma once

#include <cairo.h>

typedef struct {
  double red, green, blue;
} TemperColour;

#define TEMPER_RGB(hex)                                                                            \
  ((TemperColour){ ((hex) >> 16 & 255) / 255.0, ((hex) >> 8 & 255) / 255.0, ((hex)&255) / 255.0 })

static inline TemperColour
temper_colour_mix (TemperColour from, TemperColour to, double share)
{
  return (TemperColour){ from.red + (to.red - from.red) * share,
                         from.green + (to.green - from.green) * share,
                         from.blue + (to.blue - from.blue) * share };
}

static inline void
temper_colour_use (cairo_t *cr, TemperColour colour, double alpha)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, alpha);
}
