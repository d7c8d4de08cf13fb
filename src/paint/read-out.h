#pragma once

#include "paint/theme.h"

/* Lines of text on a card, beside what they tell of and within a view of this size. */
void temper_read_out_draw (cairo_t *cr, const TemperTheme *theme, const char *text,
                           TemperBox subject, TemperVec view);
