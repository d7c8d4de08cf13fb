#pragma once

#include <gtk/gtk.h>

/* Drop-downs and pairs of buttons that tell of what the user chooses, and keep quiet about what
 * they are made to show. */

/* For a drop-down or a pair: calls func(view, index, control), whose index is an int. */
void temper_choice_watch (GtkWidget *control, GCallback func, gpointer view);
void temper_choice_select (GtkWidget *control, int index);

/* Of a GtkStringList. A long name does not widen it. */
GtkWidget *temper_drop_down_new (void);

/* The lines end in NULL. */
void temper_drop_down_show (GtkWidget *drop_down, const char *const *lines, int selected);

/* Lists names of the file in the user's language, after the line for no name if that is given. */
void temper_drop_down_show_names (GtkWidget *drop_down, const char *none, const char *const *names,
                                  const char *context, const char *chosen);
/* The chosen one as the file writes it, or NULL. */
char *temper_drop_down_dup_name (GtkWidget *drop_down);

/* Two linked buttons, of which the first starts down. */
GtkWidget *temper_pair_new (const char *first, const char *second);
GtkWidget *temper_pair_get_button (GtkWidget *pair, int index);
