/* What must hold of any valid scenario, tried on random ones. TEMPER_SEEDS sets how many, and
 * "-p /seed/N" runs one. */

#include "random/generator.h"
#include "run/csv.h"
#include "support/support.h"

enum { USUAL_SEEDS = 30 };

static void
assert_same_readings (TemperSim *left, TemperSim *right, TemperThingId thing,
                      const TemperPart *part)
{
  for (TemperReading reading = TEMPER_READING_X; reading < TEMPER_N_READINGS; reading++) {
    if (!temper_element_in (part->element, temper_reading_info (reading)->elements))
      continue;

    const TemperValue expected = temper_sim_read (left, thing, reading, part->index);
    const TemperValue found = temper_sim_read (right, thing, reading, part->index);
    g_assert_cmpfloat (found.number, ==, expected.number);
    g_assert_cmpint (found.thing, ==, expected.thing);
  }
}

/* By every reading that has a path, since the bytes of a state include padding. */
static void
assert_same_state (TemperSim *left, TemperSim *right)
{
  const TemperModel *model = temper_sim_model (left);

  for (TemperThingId thing = 0; thing < model->n_things; thing++) {
    GHashTableIter parts;
    gpointer part = NULL;

    g_hash_table_iter_init (&parts, model->things[thing].blueprint->parts);
    while (g_hash_table_iter_next (&parts, NULL, &part))
      assert_same_readings (left, right, thing, part);
  }
}

static void
assert_causes_come_first (const TestRun *run)
{
  for (guint i = 0; i < run->events->len; i++) {
    const TemperEvent *event = &g_array_index (run->events, TemperEvent, i);
    g_assert_cmpuint (event->id, ==, i + 1);
    for (int j = 0; j < event->causes.count; j++)
      g_assert_cmpuint (event->causes.ids[j], <, event->id);
  }
}

static char *
events_from (const TestRun *run, guint first)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < run->events->len; i++)
    temper_csv_append_event (text, run->model, &g_array_index (run->events, TemperEvent, i));
  return g_string_free (text, FALSE);
}

/* The copy goes into a sim that has been elsewhere, so whatever it keeps outside its state shows.
 */
static void
check_seed (gconstpointer data)
{
  const guint32 seed = GPOINTER_TO_UINT (data);
  const char *const other_luck[] = { "seed=1001", NULL };
  g_autofree char *text = random_scenario_new (seed);
  g_autoptr (TestRun) run = test_run_new (text);
  g_autoptr (TestRun) copy = test_run_new_full (text, other_luck, NULL);
  g_autoptr (TemperSim) unheard = temper_sim_new (run->model, run->model->seed, NULL, NULL);
  const double duration = run->model->duration;

  test_run_to (run, duration * (1 + seed % 7) / 10);
  test_run_to (copy, duration / 20);
  temper_sim_restore (copy->sim, temper_sim_state (run->sim));

  const guint n_before = run->events->len;
  g_array_set_size (copy->events, 0);
  test_run_to (run, duration);
  test_run_to (copy, duration);
  assert_causes_come_first (run);
  assert_same_state (run->sim, copy->sim);

  g_autofree char *events = events_from (run, n_before);
  g_autofree char *copied_events = events_from (copy, 0);
  g_assert_cmpstr (copied_events, ==, events);

  while (temper_sim_tick (unheard) < run->model->last_tick)
    g_assert_true (temper_sim_step (unheard));
  assert_same_state (run->sim, unheard);
}

/* So that a new step or model does not go untried. */
static void
test_every_part_is_written (void)
{
  g_autoptr (GString) all = g_string_new (NULL);
  const TemperElementSet looks = TEMPER_IN (LOOK) | TEMPER_IN (POSTURE);

  for (guint32 seed = 1; seed <= USUAL_SEEDS; seed++) {
    g_autofree char *text = random_scenario_new (seed);
    g_string_append (all, text);
  }
  for (TemperElement element = TEMPER_ELEMENT_LOOK; element < TEMPER_N_ELEMENTS; element++) {
    g_autofree char *tag = g_strdup_printf ("<%s\\b", temper_element_name (element));
    if (!temper_element_in (element, looks) && !g_regex_match_simple (tag, all->str, 0, 0))
      g_test_fail_printf ("No scenario has <%s>", temper_element_name (element));
  }
}

int
main (int argc, char **argv)
{
  const char *wanted = g_getenv ("TEMPER_SEEDS");
  const guint n_seeds = wanted ? (guint)g_ascii_strtoull (wanted, NULL, 10) : USUAL_SEEDS;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/every-part-is-written", test_every_part_is_written);
  for (guint seed = 1; seed <= n_seeds; seed++) {
    g_autofree char *path = g_strdup_printf ("/seed/%u", seed);
    g_test_add_data_func (path, GUINT_TO_POINTER (seed), check_seed);
  }
  return g_test_run ();
}
