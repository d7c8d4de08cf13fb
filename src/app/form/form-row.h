#pragma once

#include "app/widgets.h"
#include "scenario/heritage.h"

/* One attribute in a form: its label, a control that suits its type, and a reset button.
 *
 * Signal: gboolean "assign" (const char *value), with NULL to reset. True if it was accepted. */
#define TEMPER_TYPE_FORM_ROW (temper_form_row_get_type ())
G_DECLARE_FINAL_TYPE (TemperFormRow, temper_form_row, TEMPER, FORM_ROW, GtkBox)

/* The prefix goes before the setting's label in accessible names. */
GtkWidget *temper_form_row_new (TemperSetting setting, const char *prefix);
TemperSetting temper_form_row_get_setting (TemperFormRow *self);
void temper_form_row_show (TemperFormRow *self, TemperHeritage *heritage,
                           const TemperAddress *element);
