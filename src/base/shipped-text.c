#include "base/shipped-text.h"

#include <string.h>

#include "base/i18n.h"
#include "base/paragraphs.h"

const char *
temper_shipped_text (const char *context, const char *text)
{
  return text && *text ? g_dpgettext2 (GETTEXT_PACKAGE, context, text) : text;
}

const char *
temper_shipped_name (const char *likeliest, const char *name)
{
  static const char *const elements[] = { "emotion", "need",    "belief", "bind",  "object",
                                          "agent",   "kind",    "goal",   "will",  "context",
                                          "sound",   "message", "scent",  "expect" };
  const char *shown = likeliest ? temper_shipped_text (likeliest, name) : name;

  for (gsize i = 0; shown == name && i < G_N_ELEMENTS (elements); i++)
    shown = temper_shipped_text (elements[i], name);
  return shown;
}

char *
temper_shipped_label (const char *element, const char *label, const char *name)
{
  if (label && *label)
    return g_strdup (temper_shipped_text (element, label));
  return g_strdelimit (g_strdup (temper_shipped_text (element, name)), "_", ' ');
}

/* From a list such as "nom=der Napf|dat=dem Napf", as a new string; NULL if it lacks the key. */
static char *
look_up (const char *list, const char *key)
{
  g_auto (GStrv) entries = g_strsplit (list, "|", -1);

  for (char **entry = entries; *entry; entry++)
    if (g_str_has_prefix (*entry, key) && (*entry)[strlen (key)] == '=')
      return g_strdup (*entry + strlen (key) + 1);
  return NULL;
}

/* Joins the word before this place to the word that starts there, where the language wants it. */
static void
contract (GString *sentence, gsize joint)
{
  const char *space = g_strrstr_len (sentence->str, (gssize)joint - 1, " ");
  const gsize start = space ? (gsize)(space + 1 - sentence->str) : 0;
  const gsize length = joint - start + strcspn (sentence->str + joint, " ");
  g_autofree char *pair = g_strndup (sentence->str + start, length);
  /* Translators: prepositions that merge with a thing’s article, as in: a el=al|de el=del */
  g_autofree char *merged = look_up (C_ ("contractions", "none"), pair);

  if (merged)
    g_string_insert (g_string_erase (sentence, (gssize)start, (gssize)length), (gssize)start,
                     merged);
}

bool
temper_shipped_append_form (GString *sentence, const char *written_label, const char *form)
{
  const char *forms = temper_shipped_text ("in a sentence", written_label);
  g_autofree char *words = forms != written_label ? look_up (forms, form) : NULL;
  const gsize joint = sentence->len;

  if (!words || !*words)
    return false;
  if (joint == 0) {
    g_string_append_unichar (sentence, g_unichar_totitle (g_utf8_get_char (words)));
    g_string_append (sentence, g_utf8_next_char (words));
  } else {
    contract (g_string_append (sentence, words), joint);
  }
  return true;
}

char *
temper_shipped_notes (const char *content)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  temper_append_paragraphs (notes, content);
  return g_strdup (temper_shipped_text ("notes", notes->str));
}
