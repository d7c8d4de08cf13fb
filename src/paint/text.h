#pragma once

#include "paint/theme.h"

typedef struct {
  double scale; /* of the theme's font; 0 means the small size that drawings use */
  bool is_bold;
  double max_width; /* 0 for any */
  int max_lines;    /* over 1 wraps */
} TemperTextStyle;

/* The text is never read as markup. */
PangoLayout *temper_text_layout (cairo_t *cr, const TemperTheme *theme, const char *text,
                                 TemperTextStyle style);
TemperVec temper_text_size (PangoLayout *layout);

/* The height of a line in the small size, for laying out without a surface. */
double temper_text_line_height (const TemperTheme *theme);

/* In the present colour. The anchor is a share of the text's size: { 0.5, 0.5 } centres it. */
void temper_text_show (cairo_t *cr, PangoLayout *layout, TemperVec at, TemperVec anchor);
void temper_text_draw (cairo_t *cr, const TemperTheme *theme, const char *text,
                       TemperTextStyle style, TemperVec at, TemperVec anchor);
