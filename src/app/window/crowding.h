#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Making room when the text is large for the screen. */

bool temper_is_crowded (void);

/* Calls adapt(widget) now, and whenever that may have changed. */
void temper_crowding_adapt (GtkWidget *widget, void (*adapt) (GtkWidget *widget));

/* Gives the window the class "crowded" for as long as it is so. */
void temper_crowding_follow (GtkWindow *window);

/* Makes a button or a menu button show an icon in place of its label then. */
void temper_crowding_use_icon (GtkWidget *button, const char *icon);

/* Has such a button show its icon even while the screen has room, as in a narrow pane. */
void temper_crowding_squeeze (GtkWidget *button, bool is_squeezed);

/* Hides a caption then, whose control says the same in its name and tooltip. */
void temper_crowding_hide (GtkWidget *caption);

/* Lets the labels in a bar end in an ellipsis, which they do only as a last resort. */
void temper_crowding_let_shorten (GtkWidget *bar);

/* GTK's window of shortcuts neither wraps nor scrolls, so it then gets wrapped titles and shorter
 * pages. */
void temper_crowding_narrow_shortcuts (GtkWidget *window);
