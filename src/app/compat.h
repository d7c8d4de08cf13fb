#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Every dialog, since their classes differ from one GTK and libadwaita release to the next. */

/* The path is NULL if the user cancelled. */
typedef void (*TemperPathFunc) (GtkWindow *window, const char *path);

/* Asks for a file to open or, given a name to suggest, for one to save to. */
void temper_dialog_choose_file (GtkWindow *window, const char *beside, const char *suggested_name,
                                TemperPathFunc func);

void temper_dialog_choose_picture (GtkWindow *window, TemperPathFunc func);

typedef void (*TemperSaveFunc) (GtkWindow *window, bool saves);

/* Calls func unless the user cancels. */
void temper_dialog_ask_to_save (GtkWindow *window, const char *name, TemperSaveFunc func);

void temper_dialog_tell (GtkWindow *window, const char *heading, const char *body);
void temper_dialog_about (GtkWindow *window);
