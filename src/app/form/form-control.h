#pragma once

#include "app/widgets.h"

/* The pieces of a form's row that know nothing of the document. */

/* The label with its unit, and the default as a placeholder shows it. Both are new strings. */
char *temper_setting_caption (TemperSetting setting);
char *temper_setting_default_text (TemperSetting setting);

/* A button whose menu offers names, and enters the chosen one in the entry. */
GtkWidget *temper_suggestions_new (GtkWidget *entry, const char *name);
void temper_suggestions_show (GtkWidget *button, const char *const *names);

/* Calls func(view, name, choice), which is true if the name was accepted. */
typedef bool (*TemperNameFunc) (gpointer view, const char *name, int choice);

/* A button that asks for a name, with a button below the entry for each of the choices, which end
 * in NULL. Enter takes the first. */
GtkWidget *temper_name_asker_new (const char *title, const char *entry_name,
                                  const char *const *choices, TemperNameFunc func, gpointer view);

/* A button that folds something out, and its two looks. */
GtkWidget *temper_fold_button_new (GtkWidget *title);
void temper_fold_button_show (GtkWidget *button, bool is_open);

/* Keep the keyboard's place while a widget's content is made anew. The place is NULL if the focus
 * is elsewhere. */
GArray *temper_widget_find_focus (GtkWidget *widget);
void temper_widget_restore_focus (GtkWidget *widget, const GArray *place);
