#pragma once

/* Puts questions to scenarios given as text. */

#include "insight/why/why.h"
#include "scenario/cases.h"
#include "support/support.h"

/* About the agent A. The goal or plan to ask “why not” of may be NULL. */
static inline TemperExplanation *
ask_deeply (const char *scenario, double seconds, const char *absent, int depth)
{
  g_autoptr (TemperTrace) trace = test_trace_new (scenario);
  const TemperModel *model = temper_trace_model (trace);
  TemperQuestion question = { temper_model_find_thing (model, "A"),
                              temper_ticks (seconds, model->step), .depth = depth };

  if (absent) {
    question.absent = temper_find_goal_or_plan (model, question.agent, absent, NULL);
    g_assert_nonnull (question.absent);
  }

  TemperExplanation *explanation = temper_why_ask (trace, &question);
  g_assert_nonnull (explanation);
  return explanation;
}

/* The headings are those of the links, with commas between. The phrases, which end in NULL, must
 * stand in the text in their order. */
static inline void
assert_chain (const TemperExplanation *explanation, const char *headings,
              const char *const *phrases)
{
  g_autofree char *text = temper_explanation_to_text (explanation);
  g_autoptr (GString) found = g_string_new (NULL);
  const char *rest = text;

  g_test_message ("%s", text);
  for (int i = 0; i < explanation->n_links; i++)
    g_string_append_printf (found, "%s%s", i > 0 ? ", " : "",
                            temper_link_heading (explanation->links[i]));
  g_assert_cmpstr (found->str, ==, headings);
  for (; *phrases; phrases++) {
    assert_contains (rest, *phrases);
    rest = strstr (rest, *phrases);
  }
}

static inline void
assert_answer (const char *scenario, double seconds, const char *absent, const char *headings,
               const char *const *phrases)
{
  g_autoptr (TemperExplanation) explanation = ask_deeply (scenario, seconds, absent, 0);

  assert_chain (explanation, headings, phrases);
}

#define PHRASES(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define STAGE(inside) "<scenario duration='10s'>" inside "</scenario>"
#define WAITS(goal) "<plan name='do_" goal "' goal='" goal "'><wait/></plan>"
