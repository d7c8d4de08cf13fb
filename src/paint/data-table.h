#pragma once

#include <glib.h>

/* The numbers behind a drawing. A cell is worded only when it is asked for, so a long run's table
 * costs no more than a short one's. It keeps what it rests on, and so outlasts the drawing. */
typedef struct {
  char *title;
  GPtrArray *headings; /* of the columns */
  int n_rows;
  int present_row; /* where a reader would begin */

  char *(*word) (gconstpointer data, int row, int column);
  double (*key) (gconstpointer data, int row); /* what a row stands for; may be NULL */
  gpointer data;
  GDestroyNotify free_data;
} TemperDataTable;

/* With no columns or rows yet. */
TemperDataTable *temper_data_table_new (const char *title, gpointer data, GDestroyNotify free_data);
void temper_data_table_free (TemperDataTable *self);

void temper_data_table_add_heading (TemperDataTable *self, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

/* A new string, which is empty where there is no value. */
char *temper_data_table_cell (const TemperDataTable *self, int row, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperDataTable, temper_data_table_free)
