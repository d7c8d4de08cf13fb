#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* A label that wraps to whatever width it is given. A list measures some two hundred rows, and
 * GtkLabel would lay each text out several times in search of a width of its own. */
GtkWidget *temper_prose_new (void);

/* Costs nothing if the text is the same. */
void temper_prose_set_text (GtkWidget *prose, const char *text);

/* One whose text stays, for use in boxes side by side. */
GtkWidget *temper_prose_new_fixed (const char *text, bool is_centred);
void temper_prose_strike_out (GtkWidget *prose);
