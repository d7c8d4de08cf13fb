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

static bool
is_named (const TemperTerm *term, const char *name)
{
  g_autofree char *own = temper_name_fold (term->name);
  g_autofree char *wanted = temper_name_fold (name);

  return g_str_equal (own, wanted);
}

double
temper_terms_weight_of (const char *text, const char *name)
{
  g_autofree char *problem = NULL;
  g_autoptr (GArray) terms = temper_terms_parse (text, &problem);
  double weight = 0;

  for (guint i = 0; terms && i < terms->len; i++)
    if (is_named (&g_array_index (terms, TemperTerm, i), name))
      weight += g_array_index (terms, TemperTerm, i).weight;
  return weight;
}

static void
append_term (GString *out, const char *name, double weight)
{
  if (weight == 0)
    return;
  if (out->len > 0)
    g_string_append_c (out, ' ');
  if (weight != 1)
    g_string_append_printf (out, "%s*", temper_digits (weight).text);
  g_string_append (out, name);
}

char *
temper_terms_with_weight (const char *text, const char *name, double weight)
{
  g_autofree char *problem = NULL;
  g_autoptr (GArray) terms = temper_terms_parse (text, &problem);

  /* What someone is in the middle of typing is not ours to throw away. */
  if (!terms)
    return g_strdup (text);

  GString *out = g_string_new (NULL);
  for (guint i = 0; i < terms->len; i++) {
    const TemperTerm *term = &g_array_index (terms, TemperTerm, i);
    append_term (out, term->name, is_named (term, name) ? weight : term->weight);
    weight = is_named (term, name) ? 0 : weight;
  }
  append_term (out, name, weight);
  return g_string_free (out, FALSE);
}
