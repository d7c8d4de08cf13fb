#include "base/source.h"

#include <string.h>

enum { STRIDE = 1024 };

typedef struct TemperPosition {
  int line, column;
} Position;

static Position
advance (Position position, const char *text, int length)
{
  for (int i = 0; i < length; i++) {
    if (G_UNLIKELY (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')))
      position = (Position){ position.line + 1, 1 };
    else
      position.column += ((guchar)text[i] & 0xc0) != 0x80;
  }
  return position;
}

static Position *
mark_strides (const char *text, int length)
{
  Position *marks = g_new (Position, length / STRIDE + 1);

  marks[0] = (Position){ 1, 1 };
  for (int i = 0; i < length / STRIDE; i++, text += STRIDE)
    marks[i + 1] = advance (marks[i], text, STRIDE);
  return marks;
}

TemperSource *
temper_source_new (const char *path, const char *text, bool is_built_in)
{
  TemperSource *self = g_atomic_rc_box_new0 (TemperSource);

  self->path = g_strdup (path);
  self->text = g_strdup (text);
  self->length = (int)strlen (text);
  self->is_built_in = is_built_in;
  self->marks = mark_strides (text, self->length);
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
  g_free (self->marks);
}

void
temper_source_unref (TemperSource *self)
{
  g_atomic_rc_box_release_full (self, source_clear);
}

static Position
position_of (TemperPlace place)
{
  const int offset = MIN (place.offset, place.source->length);
  const int rest = offset % STRIDE;

  return advance (place.source->marks[offset / STRIDE], place.source->text + offset - rest, rest);
}

int
temper_place_line (TemperPlace place)
{
  return position_of (place).line;
}

int
temper_place_column (TemperPlace place)
{
  return position_of (place).column;
}

TemperPlace
temper_source_start_of_line (const TemperSource *self, int line)
{
  int offset = 0;

  for (Position at = self->marks[0]; at.line < line && offset < self->length; offset++)
    at = advance (at, self->text + offset, 1);
  return (TemperPlace){ self, offset };
}

char *
temper_source_path_beside (const TemperSource *self, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (self->path);

  if (g_path_is_absolute (name) || g_str_equal (folder, "."))
    return g_strdup (name);
  return g_build_filename (folder, name, NULL);
}
