#include "base/paragraphs.h"

void
temper_append_paragraphs (GString *notes, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  const char *joint = notes->len > 0 ? "\n\n" : "";

  for (int i = 0; lines[i]; i++) {
    if (*g_strstrip (lines[i])) {
      g_string_append (notes, joint);
      g_string_append (notes, lines[i]);
      joint = " ";
    } else if (notes->len > 0) {
      joint = "\n\n";
    }
  }
}
