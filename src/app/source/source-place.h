#pragma once

#include <gtk/gtk.h>

#include "base/source.h"

/* Opens Source in the widget's window at a place. One in the built-in library is shown read-only,
 * under the scenario's own text. */
void temper_source_show_place (gpointer widget, TemperPlace place);
