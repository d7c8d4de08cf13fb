#include "model/terms.h"

#include <math.h>
#include <string.h>

#include "base/i18n.h"
#include "base/names.h"
#include "base/number.h"

#define BETWEEN " \t\r\n,+"
#define HEAVIEST 1e6

static void
term_clear (gpointer data)
{
  g_free (((TemperTerm *)data)->name);
}

/* Gives where the name stands. Digits that no "*" follows may be the start of a name. */
static const char *
read_weight (const char *text, double *weight)
{
  const gsize sign = *text == '-';
  const gsize digits = temper_number_length (text + sign);
  const gsize length = sign + digits + (text[sign + digits] == '%');
  const char *star = text + length + strspn (text + length, " ");
  g_autofree char *number = g_strndup (text, length);

  *weight = 1;
  if (digits == 0 || *star != '*' ||
      temper_number_parse (number, TEMPER_UNIT_NONE, weight) != TEMPER_NUMBER_OK ||
      fabs (*weight) > HEAVIEST)
    return text;
  return star + 1 + strspn (star + 1, " ");
}

GArray *
temper_terms_parse (const char *text, char **problem)
{
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (TemperTerm));

  g_array_set_clear_func (terms, term_clear);
  for (text += strspn (text, BETWEEN); *text; text += strspn (text, BETWEEN)) {
    TemperTerm term;
    const char *name = read_weight (text, &term.weight);
    const gsize length = temper_name_length (name);

    if (length == strspn (name, "0123456789") || !strchr (BETWEEN, name[length])) {
      g_autofree char *rest = temper_text_excerpt (text);
      *problem = g_strdup_printf (
          _ ("The list makes no sense from “%s” on. Write names with spaces between, and a weight as in 0.5*name."),
          rest);
      return NULL;
    }
    term.name = g_strndup (name, length);
    g_array_append_val (terms, term);
    text = name + length;
  }
  return g_steal_pointer (&terms);
}
