#pragma once

#include "paint/chart/chart.h"
#include "paint/page.h"

/* Gives an empty chart the series and ribbons that tell most of its run. */
void temper_export_fill_chart (TemperChart *chart);

/* A finished trace's charts, and the world at its end. NULL if cairo fails. */
GBytes *temper_export_chart (TemperTrace *trace, TemperImageFormat format);
GBytes *temper_export_picture (TemperTrace *trace, TemperImageFormat format);
