#pragma once

#include <pango/pango.h>

#include "model/model.h"
#include "paint/box.h"
#include "paint/colour.h"

typedef struct {
  bool is_dark;
  TemperColour paper, ink, ground, ground_line, wall;
  const PangoFontDescription *font; /* NULL for the default */
  double text_scale;                /* 1, or less in a drawing that has no room for the font */
  bool is_high_contrast;
  bool is_printed; /* so its letters need not keep to whole pixels */
} TemperTheme;

TemperTheme temper_theme (bool is_dark, const PangoFontDescription *font);
TemperTheme temper_theme_high_contrast (bool is_dark, const PangoFontDescription *font);

/* Thinned ink, for quiet text, rules and washes. High contrast thins it less, text not at all. */
void temper_theme_use_ink (cairo_t *cr, const TemperTheme *self, double strength);

/* Readers with any colour blindness can tell the first few apart. */
TemperColour temper_theme_hue (const TemperTheme *self, int nth);

/* The same in lists, in the world and in charts. */
TemperColour temper_theme_colour_of (const TemperTheme *self, const TemperModel *model,
                                     TemperThingId thing);

/* A quiet colour for each of an agent's goals. */
TemperColour temper_theme_goal_colour (const TemperTheme *self, int goal);

/* Which agent of the file it is, from 0. */
int temper_agent_ordinal (const TemperModel *model, TemperThingId agent);

/* From 0 to 1, ordered by lightness, so it reads in grey and with any colour blindness. */
TemperColour temper_colour_viridis (double share);
