#pragma once

#include "paint/export.h"
#include "paint/theme.h"

/* A drawing on its way to a file, under the scenario's title. */

enum { TEMPER_PAGE_WIDTH = 960 };

typedef struct {
  TemperImageFormat format;
  TemperTheme theme;
  GByteArray *bytes;
  cairo_surface_t *surface;
  cairo_t *cr;
} TemperPage;

/* With nothing on it, not even the paper. */
TemperPage temper_page_begin_blank (TemperImageFormat format, TemperVec size);

/* The remark goes beside the title, and the origin is left under it. */
TemperPage temper_page_begin (const TemperModel *model, TemperImageFormat format, int height,
                              const char *remark);

/* NULL if cairo fails. */
GBytes *temper_page_end (TemperPage *page);
