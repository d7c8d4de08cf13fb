#include "base/source.h"

#include <string.h>

enum { STRIDE = 1024 };

static int
count_letters (const char *text, int length)
{
  int count = 0;

  for (int i = 0; i < length; i++)
    count += ((guchar)text[i] & 0xc0) != 0x80;
  return count;
}

static int *
index_letters (const char *text, int length)
{
  int *before = g_new0 (int, length / STRIDE + 1);

  for (int i = 0; i < length / STRIDE; i++, text += STRIDE)
    before[i + 1] = before[i] + count_letters (text, STRIDE);
  return before;
}

TemperSource *
temper_source_new (const char *path, const char *text, bool is_built_in)
{
  TemperSource *self = g_atomic_rc_box_new0 (TemperSource);

  self->path = g_strdup (path);
  self->text = g_strdup (text);
  self->length = (int)strlen (text);
  self->is_built_in = is_built_in;
  self->letters_before = index_letters (text, self->length);
  self->line_starts = g_array_new (FALSE, FALSE, sizeof (int));
  for (int i = 0; i <= self->length; i++)
    if (i == 0 || text[i - 1] == '\n' || (text[i - 1] == '\r' && text[i] != '\n'))
      g_array_append_val (self->line_starts, i);
  return self;
}

TemperSource *
temper_source_ref (TemperSource *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
source_clear (gpointer data)
{
  TemperSource *self = data;

  g_free (self->path);
  g_free (self->text);
  g_free (self->letters_before);
  g_array_unref (self->line_starts);
}

void
temper_source_unref (TemperSource *self)
{
  g_atomic_rc_box_release_full (self, source_clear);
}

int
temper_place_line (TemperPlace place)
{
  const GArray *starts = place.source->line_starts;
  int low = 0;
  int high = (int)starts->len;

  while (high - low > 1) {
    const int middle = (low + high) / 2;
    if (g_array_index (starts, int, middle) <= place.offset)
      low = middle;
    else
      high = middle;
  }
  return low + 1;
}

static int
letters_before (const TemperSource *self, int offset)
{
  const int rest = offset % STRIDE;

  return self->letters_before[offset / STRIDE] + count_letters (self->text + offset - rest, rest);
}

int
temper_place_column (TemperPlace place)
{
  const int start = g_array_index (place.source->line_starts, int, temper_place_line (place) - 1);

  return 1 + letters_before (place.source, MIN (place.offset, place.source->length)) -
         letters_before (place.source, start);
}

char *
temper_source_path_beside (const TemperSource *self, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (self->path);

  if (g_path_is_absolute (name) || g_str_equal (folder, "."))
    return g_strdup (name);
  return g_build_filename (folder, name, NULL);
}
