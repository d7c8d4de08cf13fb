#include "paint/data-table.h"

TemperDataTable *
temper_data_table_new (const char *title, gpointer data, GDestroyNotify free_data)
{
  TemperDataTable *self = g_new (TemperDataTable, 1);

  *self = (TemperDataTable){ .title = g_strdup (title),
                             .headings = g_ptr_array_new_with_free_func (g_free),
                             .data = data,
                             .free_data = free_data };
  return self;
}

void
temper_data_table_free (TemperDataTable *self)
{
  self->free_data (self->data);
  g_ptr_array_unref (self->headings);
  g_free (self->title);
  g_free (self);
}

void
temper_data_table_add_heading (TemperDataTable *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->headings, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

char *
temper_data_table_cell (const TemperDataTable *self, int row, int column)
{
  return self->word (self->data, row, column);
}
