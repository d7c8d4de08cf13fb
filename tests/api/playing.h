#pragma once

/* These tests link the shared library, and know only its header. */

#include <glib.h>
#include <math.h>
#include <string.h>
#include <temper.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperProblems, temper_problems_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperScenario, temper_scenario_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperRun, temper_run_free)

#define assert_ok(call) g_assert_cmpint (call, ==, TEMPER_OK)
#define assert_near(a, b) g_assert_cmpfloat_with_epsilon (a, b, 1e-9)

#define assert_fails(run, call, result, words)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (call, ==, result);                                                            \
    if (!strstr (temper_run_error (run), words))                                                   \
      g_error ("line %d: “%s” lacks “%s”", __LINE__, temper_run_error (run), words);               \
  }                                                                                                \
  G_STMT_END

static inline TemperScenario *
load (const char *text)
{
  g_autoptr (TemperProblems) problems = NULL;
  TemperScenario *scenario =
      temper_scenario_load_text ("test.xml", text, strlen (text), NULL, &problems);

  g_assert_cmpstr (temper_problems_text (problems), ==, "");
  return scenario;
}

static inline char *
example_path (const char *name)
{
  return g_strdup_printf ("%s/data/examples/%s.xml", g_getenv ("TEMPER_SOURCE_ROOT"), name);
}

static inline TemperScenario *
load_example (const char *name)
{
  g_autofree char *path = example_path (name);
  TemperScenario *scenario = temper_scenario_load_file (path, NULL, NULL);

  g_assert_nonnull (scenario);
  return scenario;
}

static inline double
number (TemperRun *run, const char *expression)
{
  double value = NAN;

  if (temper_run_read (run, expression, &value) != TEMPER_OK)
    g_error ("%s", temper_run_error (run));
  return value;
}

static inline void
step_to (TemperRun *run, int64_t tick)
{
  while (temper_run_tick (run) < tick)
    assert_ok (temper_run_step (run));
}

/* Steps on, and gives every event and position on the way, to the last bit. */
static inline char *
record_to (TemperRun *run, int64_t tick)
{
  GString *record = g_string_new (NULL);
  const TemperEventInfo *event = NULL;
  const TemperPositionInfo *at = NULL;

  while (temper_run_tick (run) < tick) {
    assert_ok (temper_run_step (run));
    for (int i = 0; (event = temper_run_event (run, i)); i++)
      g_string_append_printf (record, "%d %d %s %s %d %a %d\n", (int)event->id, event->agent,
                              event->kind, event->name, event->target, event->value,
                              event->n_causes > 0 ? (int)event->causes[0] : 0);
    for (int thing = 0; (at = temper_run_position (run, thing)); thing++)
      g_string_append_printf (record, "%a %a %a\n", at->x, at->y, at->heading);
  }
  return g_string_free (record, FALSE);
}

static inline void
assert_same_to (TemperRun *one, TemperRun *other, int64_t tick)
{
  g_autofree char *left = record_to (one, tick);
  g_autofree char *right = record_to (other, tick);

  g_assert_cmpuint (strlen (left), >, 0);
  g_assert_true (g_str_equal (left, right));
}
