#pragma once

#include "paint/chart/chart.h"
#include "paint/data-table.h"

/* What a chart shows, in words and numbers. */

/* A new string with a line for the time, each series and each ribbon. NULL if the time is hidden or
 * the run does not reach it. */
char *temper_chart_describe (const TemperChart *chart, double seconds);

/* A row for each sample in view, whose key is its time. */
TemperDataTable *temper_chart_table (const TemperChart *chart, const char *title);
