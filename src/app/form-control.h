#pragma once

#include "app/widgets.h"

/* The pieces of a form's row that know nothing of the document. */

/* The label with its unit, and the default as a placeholder shows it. Both are new strings. */
char *temper_setting_caption (TemperSetting setting);
char *temper_setting_default_text (TemperSetting setting);

/* A drop-down of a GtkStringList that a long name does not widen. */
GtkWidget *temper_drop_down_new (void);

/* A button whose menu offers names, and enters the chosen one in the entry. */
GtkWidget *temper_suggestions_new (GtkWidget *entry, const char *name);
void temper_suggestions_show (GtkWidget *button, const char *const *names);
