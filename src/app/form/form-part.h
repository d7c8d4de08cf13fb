#pragma once

#include "app/form/form.h"

/* One line of a part list, with the form that folds out below it. */
#define TEMPER_TYPE_PART_ROW (temper_part_row_get_type ())
G_DECLARE_FINAL_TYPE (TemperPartRow, temper_part_row, TEMPER, PART_ROW, GtkBox)

GtkWidget *temper_part_row_new (TemperSession *session, const TemperAddress *address);
bool temper_part_row_is_for (TemperPartRow *self, const TemperCrumb *crumb);
void temper_part_row_show (TemperPartRow *self, TemperHeritage *heritage);
bool temper_part_row_is_open (TemperPartRow *self);

/* Unfolds it, and gives it the focus if asked. */
void temper_part_row_open (TemperPartRow *self, bool takes_focus);
