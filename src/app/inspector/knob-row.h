#pragma once

#include "app/inspector/tuning.h"

/* A form's row for a choice, a flag or a text of an agent's part, which reaches as far as
 * the sliders beside it do. Its prefix is the part's path. */
GtkWidget *temper_knob_row_new (TemperSession *session, const TemperKnob *knob);
