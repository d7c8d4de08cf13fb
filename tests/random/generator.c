#include "random/generator.h"

#include <string.h>

#include "base/number.h"

typedef struct {
  const char *name;
  const char *const *ways; /* ends in NULL */
} Rule;

#define RULE(name, ...) { name, (const char *const[]){ __VA_ARGS__, NULL } },

static const Rule rules[] = {
#include "random/grammar.h"
};

/* Deeper than this a rule takes its first way, which must lead to an end. */
enum { FREE_DEPTH = 11 };

static void expand (GString *out, const char *pattern, GRand *random, int depth);

/* The ends of a range, and ties between round numbers, are where the faults are. */
static void
append_number (GString *out, const char *range, GRand *random)
{
  char *rest = NULL;
  const double low = g_ascii_strtod (range, &rest);
  const double high = g_ascii_strtod (rest + 1, NULL);
  const int drawn = g_rand_int_range (random, -1, 22);
  const int twentieths = CLAMP (drawn, 0, 20);

  g_string_append (out, temper_digits (low + (high - low) * twentieths / 20).text);
}

static void
append_rule (GString *out, const char *name, GRand *random, int depth)
{
  for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS (rules); rule++) {
    if (g_str_equal (rule->name, name)) {
      const int count = depth > FREE_DEPTH ? 1 : (int)g_strv_length ((char **)rule->ways);
      expand (out, rule->ways[g_rand_int_range (random, 0, count)], random, depth + 1);
      return;
    }
  }
  g_error ("The grammar has no rule “%s”.", name);
}

static const char *
find_close (const char *open)
{
  for (int depth = 0;; open++) {
    depth += (*open == '[') - (*open == ']');
    if (depth == 0)
      return open;
  }
}

static void
expand_bracket (GString *out, const char *inside, GRand *random, int depth)
{
  if (*inside == '?' || *inside == '*') {
    const int most = *inside == '?' ? 1 : 3;
    for (int left = g_rand_int_range (random, 0, most + 1); left > 0; left--)
      expand (out, inside + 1, random, depth);
  } else if (strchr (inside, ':')) {
    append_number (out, inside, random);
  } else {
    append_rule (out, inside, random, depth);
  }
}

static void
expand (GString *out, const char *pattern, GRand *random, int depth)
{
  for (const char *at = pattern; *at; at++) {
    if (*at == '#') {
      g_string_append_printf (out, "%" G_GSIZE_FORMAT, out->len);
    } else if (*at == '[') {
      const char *close = find_close (at);
      g_autofree char *inside = g_strndup (at + 1, (gsize)(close - at - 1));
      expand_bracket (out, inside, random, depth);
      at = close;
    } else {
      g_string_append_c (out, *at);
    }
  }
}

char *
random_scenario_new (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  GString *text = g_string_new (NULL);

  expand (text, "[scenario]", random, 0);
  return g_string_free (text, FALSE);
}
