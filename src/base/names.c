#include "base/names.h"

#include <string.h>

#include "base/i18n.h"

enum { LONGEST_COMPARED = 64, LONGEST_EXCERPT = 60 };

/* In bytes. Normalising takes quadratic time, and no path that a file can declare is so long. */
enum { LONGEST_NORMALISED = 4096 };

bool
temper_name_is_plain (const char *name)
{
  while (g_ascii_isgraph (*name) && !g_ascii_isupper (*name))
    name++;
  return *name == '\0';
}

char *
temper_name_fold (const char *name)
{
  if (g_str_is_ascii (name) || strlen (name) > LONGEST_NORMALISED)
    return g_ascii_strdown (name, -1);

  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *decomposed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKD);
  g_autofree char *folded = g_utf8_casefold (decomposed, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFKC);
}

gsize
temper_name_length (const char *text)
{
  const char *end = text;

  while (g_ascii_isalnum (*end))
    end++;
  for (; *end; end = g_utf8_next_char (end)) {
    const gunichar letter = g_utf8_get_char (end);
    if (letter != '_' && !g_unichar_isalnum (letter) && (end == text || !g_unichar_ismark (letter)))
      break;
  }
  return (gsize)(end - text);
}

bool
temper_name_is_reserved (const char *folded)
{
  static const char *const reserved[] = { "and",      "or",      "not", "below", "above",
                                          "at_least", "at_most", "is",  "time",  "self",
                                          "target",   "x",       "y",   NULL };

  for (int i = 0; reserved[i]; i++)
    if (*reserved[i] == *folded && g_str_equal (reserved[i], folded))
      return true;
  return false;
}

char *
temper_text_strip (const char *text)
{
  while (*text && g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  const char *end = text + strlen (text);
  while (end > text && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (text, (gsize)(end - text));
}

static bool
is_short_and_plain (const char *text)
{
  int length = 0;

  while (length < LONGEST_EXCERPT && g_ascii_isprint (text[length]))
    length++;
  return text[length] == '\0';
}

char *
temper_text_excerpt (const char *text)
{
  if (is_short_and_plain (text))
    return g_strdup (text);

  GString *excerpt = g_string_new (NULL);
  for (int n = 0; *text && n < LONGEST_EXCERPT; n++, text = g_utf8_next_char (text)) {
    const gunichar letter = g_utf8_get_char (text);
    g_string_append_unichar (excerpt, g_unichar_iscntrl (letter) ? ' ' : letter);
  }
  if (*text)
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}

static int
lower_start (const char *word, char *lowered)
{
  int length = 0;

  for (; length < LONGEST_COMPARED && word[length]; length++)
    lowered[length] = g_ascii_tolower (word[length]);
  return length;
}

/* Insertions, deletions, changes and swaps of neighbours. It gives up once they pass the most. */
static int
edit_distance (const char *first, const char *second, int most)
{
  char a[LONGEST_COMPARED] = "";
  char b[LONGEST_COMPARED] = "";
  const int rows = lower_start (first, a);
  const int columns = lower_start (second, b);
  int cost[3][LONGEST_COMPARED + 1] = { { 0 } };

  for (int i = 0; i <= rows; i++) {
    int *row = cost[i % 3];
    const int *above = cost[(i + 2) % 3];
    int least = i;
    for (int j = 0; j <= columns; j++) {
      if (i == 0 || j == 0) {
        row[j] = i + j;
        continue;
      }
      row[j] = MIN (MIN (above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = MIN (row[j], cost[(i + 1) % 3][j - 2] + 1);
      least = MIN (least, row[j]);
    }
    if (least > most)
      return least;
  }
  return cost[rows % 3][columns];
}

void
temper_nearest_offer (TemperNearest *self, const char *known)
{
  if (temper_nearest_has_enough (self))
    return;
  self->n_offered++;

  const int distance = edit_distance (self->typed, known, self->best ? self->distance : G_MAXINT);

  /* Ties go by spelling, so that the order of a hash table never shows. */
  if (!self->best || distance < self->distance ||
      (distance == self->distance && strcmp (known, self->best) < 0)) {
    self->best = known;
    self->distance = distance;
  }
}

/* Only a short word can have half of its letters wrong and still be recognised. */
char *
temper_nearest_mend (const TemperNearest *self, const char *otherwise)
{
  const int length = (int)strnlen (self->typed, LONGEST_COMPARED);

  if (self->best && self->distance < length &&
      self->distance <= CLAMP (length / 2, 1, 2 + length / 6))
    return g_strdup_printf (_ ("Did you mean “%s”?"), self->best);
  return g_strdup (otherwise);
}
