#include "base/paragraphs.h"

#include <string.h>

void
temper_append_paragraphs (GString *notes, const char *text)
{
  const char *joint = notes->len > 0 ? "\n\n" : "";

  while (*text) {
    const gsize length = strcspn (text, "\n");
    g_autofree char *line = g_strstrip (g_strndup (text, length));

    text += length + (text[length] == '\n');
    if (*line) {
      g_string_append (notes, joint);
      g_string_append (notes, line);
      joint = " ";
    } else if (notes->len > 0) {
      joint = "\n\n";
    }
  }
}
