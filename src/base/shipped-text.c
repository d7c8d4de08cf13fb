#include "base/shipped-text.h"

#include "base/i18n.h"
#include "base/paragraphs.h"

const char *
temper_shipped_text (const char *context, const char *text)
{
  return text && *text ? g_dpgettext2 (GETTEXT_PACKAGE, context, text) : text;
}

char *
temper_shipped_label (const char *element, const char *label, const char *name)
{
  if (label && *label)
    return g_strdup (temper_shipped_text (element, label));
  return g_strdelimit (g_strdup (temper_shipped_text (element, name)), "_", ' ');
}

char *
temper_shipped_notes (const char *content)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  temper_append_paragraphs (notes, content);
  return g_strdup (temper_shipped_text ("notes", notes->str));
}
