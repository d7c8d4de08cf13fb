#pragma once

#include "paint/theme.h"

/* A drawing on its way to a file, under the scenario's title. */

enum { TEMPER_PAGE_WIDTH = 960 };

typedef enum { TEMPER_IMAGE_PNG, TEMPER_IMAGE_SVG, TEMPER_IMAGE_PDF } TemperImageFormat;

/* By the ending of the name, in any case. */
bool temper_image_format_for (const char *path, TemperImageFormat *format);

typedef struct {
  TemperImageFormat format;
  TemperTheme theme;
  GByteArray *bytes;
  cairo_surface_t *surface;
  cairo_t *cr;
} TemperPage;

/* The scenario's title, or else its file's name, as a new string. */
char *temper_page_title (const TemperModel *model);

/* With nothing on it, not even the paper. */
TemperPage temper_page_begin_blank (TemperImageFormat format, TemperVec size);

/* The remark goes beside the title, and the origin is left under it. */
TemperPage temper_page_begin (const TemperModel *model, TemperImageFormat format, int height,
                              const char *remark);

/* NULL if cairo fails. */
GBytes *temper_page_end (TemperPage *page);
