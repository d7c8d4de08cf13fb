#pragma once

/* Tables of cases for the tests of loading. A body is the text inside <scenario>. */

#include <string.h>

#include "support/support.h"

typedef struct {
  const char *name, *body;
  const char *truths; /* expressions, with ";" between, that hold at the given time */
  double time;
  const char *overrides[4];
} TruthCase;

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!strstr (text, part))                                                                      \
      g_error ("“%s” is missing from:\n%s", part, text);                                           \
  }                                                                                                \
  G_STMT_END

static inline char *
in_scenario (const char *body)
{
  return g_strconcat ("<scenario>", body, "</scenario>", NULL);
}

static inline void
check_truths (gconstpointer data)
{
  const TruthCase *each = data;
  g_autofree char *text = in_scenario (each->body);
  g_autoptr (TestRun) run = test_run_new_full (text, each->overrides, NULL);
  g_auto (GStrv) truths = g_strsplit (each->truths, ";", -1);

  test_run_to (run, each->time);
  for (int i = 0; truths[i]; i++)
    if (test_run_number (run, truths[i]) != 1)
      g_test_fail_printf ("“%s” does not hold", truths[i]);
}

#define add_cases(cases, check)                                                                    \
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)                                                 \
  g_test_add_data_func ((cases)[i].name, &(cases)[i], check)
