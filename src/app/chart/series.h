#pragma once

#include "app/session/session.h"
#include "paint/chart/chart.h"

/* Which channels the window's chart shows: the telling ones, until the user picks. */
typedef struct TemperSeriesChoice TemperSeriesChoice;

TemperSeriesChoice *temper_series_choice_new (TemperSession *session);
void temper_series_choice_free (TemperSeriesChoice *self);

/* Forgets what was picked, for another document. */
void temper_series_choice_reset (TemperSeriesChoice *self);

/* Takes in a new run or selection. Only a new selection takes lines away, so that none vanishes
 * while a slider moves. */
void temper_series_choice_follow (TemperSeriesChoice *self);

void temper_series_choice_fill (const TemperSeriesChoice *self, TemperChart *chart);

/* By the path of a channel, such as "Ann.body.water". */
bool temper_series_choice_shows (const TemperSeriesChoice *self, const char *path);
void temper_series_choice_pick (TemperSeriesChoice *self, const char *path, bool is_shown);

/* A check button for each channel, which redraws the chart when it is toggled. */
GtkWidget *temper_series_picker_new (TemperSeriesChoice *choice, TemperSession *session,
                                     GtkWidget *chart);
