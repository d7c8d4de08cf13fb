#pragma once

#include "app/inspector/tuning.h"

/* A slider with typed entry and reset; for a setting that is a formula, its text. The prefix goes
 * before the setting's label in the accessible names, as in "fear threshold", and may be NULL. */
GtkWidget *temper_setting_row_new (TemperSession *session, const TemperKnob *knob,
                                   const char *prefix, GtkSizeGroup *labels);

/* Stops the slider short of two other settings of its part. Either may be TEMPER_SETTING_NONE. */
void temper_setting_row_keep_between (GtkWidget *row, TemperSetting lower, TemperSetting higher);
