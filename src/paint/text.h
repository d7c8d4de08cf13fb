#pragma once

#include "paint/theme.h"

#define TEMPER_SMALL_TEXT 0.8 /* the scale that drawings mostly use */

typedef struct {
  double scale; /* of the theme's font; 0 means the small one */
  bool is_bold;
  double max_width; /* 0 for any. One line shrinks to fit it, and ends in an ellipsis if it must */
  int max_lines;    /* over 1 wraps instead */
} TemperTextStyle;

/* The text is never read as markup. */
PangoLayout *temper_text_layout (cairo_t *cr, const TemperTheme *theme, const char *text,
                                 TemperTextStyle style);
TemperVec temper_text_size (PangoLayout *layout);

/* For laying out without a surface: the size that a text will have, which is remembered and so
 * cheap enough for every frame, and the height of a line in the small size. */
TemperVec temper_text_measure (const TemperTheme *theme, const char *text, TemperTextStyle style);
double temper_text_line_height (const TemperTheme *theme);

/* The share of its size to which text of this scale may shrink. */
double temper_text_least_share (const TemperTheme *theme, double scale);

/* In the present colour. The anchor is a share of the text's size: { 0.5, 0.5 } centres it. */
void temper_text_show (cairo_t *cr, PangoLayout *layout, TemperVec at, TemperVec anchor);
void temper_text_draw (cairo_t *cr, const TemperTheme *theme, const char *text,
                       TemperTextStyle style, TemperVec at, TemperVec anchor);
