#pragma once

/* A rule of the format as data: a scene, and what a run of it must show. */

#include "support/support.h"

typedef struct {
  double time;
  const char *expression;
  double expected;
} RuleReading;

typedef struct {
  const char *what;  /* "AGENT KIND NAME" */
  const char *times; /* of all such events, up to the last reading */
} RuleEvents;

typedef struct {
  const char *name;
  const char *scene; /* a scenario, or only what stands inside one */
  RuleReading readings[12];
  RuleEvents events[6];
} Rule;

/* An agent A, with these parts; and parts that take these steps once, from time 0. */
#define AGENT(parts) "<agent name='A'>" parts "</agent>"
#define DOES(steps) "<goal name='g'/><plan name='p' goal='g'>" steps "</plan>"
#define COUNTER "<belief name='n'/>"
#define COUNT "<set belief='n' to='n + 1'/>"

static inline TestRun *
run_scene (const char *scene)
{
  g_autofree char *text = g_strconcat ("<scenario>", scene, "</scenario>", NULL);

  return test_run_new (g_str_has_prefix (scene, "<scenario") ? scene : text);
}

static inline void
assert_causes_are_earlier (const TestRun *run)
{
  for (guint i = 0; i < run->events->len; i++) {
    const TemperEvent *event = &g_array_index (run->events, TemperEvent, i);
    g_assert_cmpuint (event->id, ==, i + 1);
    for (int j = 0; j < event->causes.count; j++)
      g_assert_true (event->causes.ids[j] > 0 && event->causes.ids[j] < event->id);
  }
}

static inline void
check_events (const TestRun *run, const RuleEvents *expected)
{
  g_autoptr (GString) times = g_string_new (NULL);

  for (guint i = 0; i < run->events->len; i++) {
    const TemperEvent *event = &g_array_index (run->events, TemperEvent, i);
    g_autofree char *what =
        g_strjoin (" ", run->model->things[event->agent].name, temper_event_kind_name (event->kind),
                   temper_event_name (event), NULL);
    if (g_str_equal (what, expected->what))
      g_string_append_printf (times, "%s%g", times->len ? " " : "", test_run_time_of (run, event));
  }
  if (!g_str_equal (times->str, expected->times))
    g_test_fail_printf ("%s at “%s”, not “%s”", expected->what, times->str, expected->times);
}

static inline void
check_rule (gconstpointer data)
{
  const Rule *rule = data;
  g_autoptr (TestRun) run = run_scene (rule->scene);

  g_assert_nonnull (rule->readings[0].expression);
  for (gsize i = 0; i < G_N_ELEMENTS (rule->readings) && rule->readings[i].expression; i++) {
    const RuleReading *reading = &rule->readings[i];
    test_run_to (run, reading->time);
    g_assert_cmpfloat_with_epsilon (temper_sim_time (run->sim), reading->time, 1e-9);

    const double found = test_run_number (run, reading->expression);
    if (!temper_equal (found, reading->expected))
      g_test_fail_printf ("at %g s, %s is %.12g, not %.12g", reading->time, reading->expression,
                          found, reading->expected);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (rule->events) && rule->events[i].what; i++)
    check_events (run, &rule->events[i]);
  assert_causes_are_earlier (run);
}

/* Each case is what stands inside a scenario, and words that checking it must give. */
static inline void
check_mistakes (const char *const cases[][2], gsize count)
{
  for (gsize i = 0; i < count; i++) {
    g_autofree char *text = g_strconcat ("<scenario>", cases[i][0], "</scenario>", NULL);
    g_autofree char *said = test_check (text);

    if (!strstr (said, cases[i][1]))
      g_test_fail_printf ("%s gives “%s”", cases[i][0], said);
  }
}

static inline void
add_rules (const char *topic, const Rule *rules, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    g_autofree char *path = g_strdup_printf ("/%s/%s", topic, rules[i].name);
    g_test_add_data_func (path, &rules[i], check_rule);
  }
}
