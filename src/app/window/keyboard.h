#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Getting about a window without a pointer. */

/* Keeps the focus ring in sight from the first Tab until the next click, and lets Tab leave a list
 * without passing every row. */
void temper_keyboard_follow (GtkWindow *window);

/* Whether the focus is being moved by keys, as opposed to lying where the last click left it. */
bool temper_keyboard_is_in_use (GtkWindow *window);

/* Focuses what a pane is there for, as opposed to its tools: a drawing, the source, or a plan's
 * tile. False if it has no such thing. */
bool temper_keyboard_focus_heart (GtkWidget *widget);

/* Moves the focus to the next (1) or previous (-1) of these panes that is in sight. */
void temper_keyboard_cycle (GtkWindow *window, GtkWidget *const *panes, int n_panes, int direction);

/* The keys are as GTK spells a trigger. This takes the action. */
void temper_widget_add_shortcut (GtkWidget *widget, const char *keys, GtkShortcutAction *action,
                                 GtkShortcutScope scope);
