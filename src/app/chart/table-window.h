#pragma once

#include <gtk/gtk.h>

#include "paint/data-table.h"

/* How a view gives the numbers behind its drawing. */
typedef struct {
  TemperDataTable *(*make) (gpointer view); /* gives NULL while there is nothing to show */
  void (*open) (gpointer view, double key); /* for Enter on a row; may be NULL */
  GtkShortcutScope scope;                   /* where Ctrl+T means this table */
} TemperTableSource;

/* A button that shows the view's table in a window. The source must be static. */
GtkWidget *temper_table_button_new (const char *name, gpointer view,
                                    const TemperTableSource *source);
