#pragma once

#include "paint/chart/chart.h"

typedef enum { TEMPER_IMAGE_PNG, TEMPER_IMAGE_SVG, TEMPER_IMAGE_PDF } TemperImageFormat;

/* By the ending of the name, in any case. */
bool temper_image_format_for (const char *path, TemperImageFormat *format);

/* Gives an empty chart the series and ribbons that tell most of its run. */
void temper_export_fill_chart (TemperChart *chart);

/* A finished trace's charts, and the world at its end. NULL if cairo fails. */
GBytes *temper_export_chart (TemperTrace *trace, TemperImageFormat format);
GBytes *temper_export_picture (TemperTrace *trace, TemperImageFormat format);
