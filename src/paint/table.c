#include "paint/table.h"

TemperTable *
temper_table_new (const char *title, gpointer data, GDestroyNotify free_data)
{
  TemperTable *self = g_new (TemperTable, 1);

  *self = (TemperTable){ .title = g_strdup (title),
                         .headings = g_ptr_array_new_with_free_func (g_free),
                         .data = data,
                         .free_data = free_data };
  return self;
}

void
temper_table_free (TemperTable *self)
{
  self->free_data (self->data);
  g_ptr_array_unref (self->headings);
  g_free (self->title);
  g_free (self);
}

void
temper_table_add_heading (TemperTable *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->headings, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

char *
temper_table_cell (const TemperTable *self, int row, int column)
{
  return self->word (self->data, row, column);
}
