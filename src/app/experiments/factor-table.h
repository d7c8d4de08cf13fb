#pragma once

#include <gtk/gtk.h>

#include "experiment/design.h"

/* The factors of a design, with their ranges to type in. It changes the design itself, which must
 * have had the factors' settings filled in as far as they exist.
 *
 * Signal: "changed", when the user has changed the design. */
#define TEMPER_TYPE_FACTOR_TABLE (temper_factor_table_get_type ())
G_DECLARE_FINAL_TYPE (TemperFactorTable, temper_factor_table, TEMPER, FACTOR_TABLE, GtkGrid)

/* The design must last until the next call. NULL empties the table. */
void temper_factor_table_show (TemperFactorTable *self, TemperDesign *design);

/* Shows the factors' present values again, leaving alone what is being typed. */
void temper_factor_table_show_values (TemperFactorTable *self);
