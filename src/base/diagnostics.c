#include "base/diagnostics.h"

#include "base/i18n.h"

enum { MOST_LISTED = 200, LONGEST_MESSAGE = 2000, KEPT_AT_EACH_END = 200 };

struct TemperDiagnostics {
  GPtrArray *items;
  int n_errors;
};

static void
diagnostic_free (gpointer data)
{
  TemperDiagnostic *item = data;

  g_free (item->path);
  g_free (item->message);
  g_free (item);
}

TemperDiagnostics *
temper_diagnostics_new (void)
{
  TemperDiagnostics *self = g_new0 (TemperDiagnostics, 1);

  self->items = g_ptr_array_new_with_free_func (diagnostic_free);
  return self;
}

void
temper_diagnostics_free (TemperDiagnostics *self)
{
  g_ptr_array_unref (self->items);
  g_free (self);
}

static int
compare_places (const TemperDiagnostic *a, const TemperDiagnostic *b)
{
  const int by_path = g_strcmp0 (a->path, b->path);

  if (by_path != 0)
    return by_path;
  return a->line != b->line ? a->line - b->line : a->column - b->column;
}

/* A message quotes whatever was typed, and must still be one line that can be read. */
static char *
tidy (const char *message)
{
  g_autofree char *line = g_strdelimit (g_utf8_make_valid (message, -1), "\r\n", ' ');
  const glong length = g_utf8_strlen (line, -1);

  if (length <= LONGEST_MESSAGE)
    return g_steal_pointer (&line);

  g_autofree char *start = g_utf8_substring (line, 0, KEPT_AT_EACH_END);
  return g_strconcat (start, "…", g_utf8_offset_to_pointer (line, length - KEPT_AT_EACH_END), NULL);
}

static void
insert (TemperDiagnostics *self, TemperSeverity severity, const char *path, int line, int column,
        const char *message)
{
  TemperDiagnostic *item = g_new (TemperDiagnostic, 1);
  int position = 0;

  *item = (TemperDiagnostic){ severity, g_strdup (path), line, column, tidy (message) };
  for (; position < temper_diagnostics_count (self); position++) {
    const TemperDiagnostic *other = temper_diagnostics_get (self, position);
    const int order = compare_places (other, item);
    if (order > 0)
      break;
    if (order == 0 && g_str_equal (other->message, item->message)) {
      diagnostic_free (item);
      return;
    }
  }
  g_ptr_array_insert (self->items, position, item);
  self->n_errors += severity == TEMPER_ERROR;
}

void
temper_diagnostics_add (TemperDiagnostics *self, TemperSeverity severity, TemperPlace place,
                        const char *format, ...)
{
  const int listed =
      severity == TEMPER_ERROR ? self->n_errors : temper_diagnostics_count (self) - self->n_errors;
  va_list arguments;

  if (listed >= MOST_LISTED)
    return;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (place.source)
    insert (self, severity, place.source->path, temper_place_line (place),
            temper_place_column (place), g_strchomp (message));
  else
    insert (self, severity, NULL, 0, 0, g_strchomp (message));
}

void
temper_diagnostics_add_for_file (TemperDiagnostics *self, const char *path, const char *message)
{
  insert (self, TEMPER_ERROR, path, 0, 0, message);
}

void
temper_diagnostics_add_copy (TemperDiagnostics *self, const TemperDiagnostic *item)
{
  insert (self, item->severity, item->path, item->line, item->column, item->message);
}

int
temper_diagnostics_count (const TemperDiagnostics *self)
{
  return (int)self->items->len;
}

int
temper_diagnostics_count_errors (const TemperDiagnostics *self)
{
  return self->n_errors;
}

bool
temper_diagnostics_is_full (const TemperDiagnostics *self)
{
  return self->n_errors >= MOST_LISTED;
}

bool
temper_diagnostics_has_error_at (const TemperDiagnostics *self, TemperPlace place)
{
  if (self->n_errors == 0 || !place.source)
    return false;

  const int line = temper_place_line (place);
  const int column = temper_place_column (place);
  for (int i = 0; i < temper_diagnostics_count (self); i++) {
    const TemperDiagnostic *item = temper_diagnostics_get (self, i);
    if (item->line == line && item->severity == TEMPER_ERROR && item->column == column &&
        g_str_equal (item->path, place.source->path))
      return true;
  }
  return false;
}

const TemperDiagnostic *
temper_diagnostics_get (const TemperDiagnostics *self, int index)
{
  return g_ptr_array_index (self->items, index);
}

char *
temper_diagnostics_summarise (const TemperDiagnostics *self)
{
  enum { MOST_TOLD = 3 };
  const int n_untold = temper_diagnostics_count_errors (self) - MOST_TOLD;
  GString *text = g_string_new (NULL);

  for (int i = 0, n_told = 0; i < temper_diagnostics_count (self) && n_told < MOST_TOLD; i++) {
    const TemperDiagnostic *item = temper_diagnostics_get (self, i);
    if (item->severity != TEMPER_ERROR)
      continue;
    if (item->line > 0) {
      g_autofree char *file = g_filename_display_basename (item->path);
      g_string_append_printf (text, "%s:%d:%d: ", file, item->line, item->column);
    }
    g_string_append_printf (text, "%s ", item->message);
    n_told++;
  }
  if (n_untold > 0)
    g_string_append_printf (text,
                            g_dngettext (GETTEXT_PACKAGE, "There is %d more error.",
                                         "There are %d more errors.", n_untold),
                            n_untold);
  return g_strchomp (g_string_free (text, FALSE));
}

char *
temper_diagnostics_to_text (const TemperDiagnostics *self)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < temper_diagnostics_count (self); i++) {
    const TemperDiagnostic *item = temper_diagnostics_get (self, i);
    g_autofree char *path = g_filename_display_name (item->path ? item->path : "temper");

    g_string_append (text, path);
    if (item->line > 0)
      g_string_append_printf (text, ":%d:%d", item->line, item->column);
    /* Editors look for these two words, so they are not translated. */
    g_string_append_printf (text, ": %s: %s\n",
                            item->severity == TEMPER_ERROR ? "error" : "warning", item->message);
  }
  if (temper_diagnostics_is_full (self))
    g_string_append_printf (text, _ ("Stopped after %d errors.\n"), MOST_LISTED);
  return g_string_free (text, FALSE);
}
