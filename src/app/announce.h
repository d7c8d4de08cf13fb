#pragma once

#include <gtk/gtk.h>

/* News for a screen reader, which otherwise speaks only of what has the focus. */

void temper_announce (gpointer widget, const char *news);

/* Announces the label's text whenever it comes into sight, or changes there. */
void temper_announce_label (gpointer label);

/* Has the label read out after the control's name. */
void temper_explain_by (gpointer control, gpointer label);
