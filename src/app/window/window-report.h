#pragma once

#include "app/window/window.h"

/* Asks where to, then writes the PDF of "temper-cli report" from the text as it stands, on another
 * thread. */
void temper_window_export_report (TemperWindow *self);
