/* Each shortcut that the engine takes for speed gives what the plain way gives. */

#include <stdlib.h>

#include "engine/kinship.h"
#include "engine/world/attention.h"
#include "run/csv.h"
#include "support/support.h"

enum { N_THINGS = 5000 };

static int
by_distance (const void *a, const void *b)
{
  const TemperFound *left = a;
  const TemperFound *right = b;

  if (left->square != right->square)
    return left->square < right->square ? -1 : 1;
  return left->percept.thing - right->percept.thing;
}

static int
by_thing (const void *a, const void *b)
{
  return ((const TemperFound *)a)->percept.thing - ((const TemperFound *)b)->percept.thing;
}

/* Few distinct distances make many ties. */
static void
check_attention (TemperAttention *attention, GRand *luck, int count, int n_distances)
{
  static TemperFound found[N_THINGS];
  static TemperFound expected[N_THINGS];
  TemperPercept sorted[TEMPER_MOST_PERCEPTS];
  const int n_kept = MIN (count, TEMPER_MOST_PERCEPTS);
  const int start = g_rand_int_range (luck, 0, N_THINGS);

  for (int i = 0; i < count; i++)
    expected[i] = found[i] = (TemperFound){ { .thing = (start + i * 1237) % N_THINGS },
                                            0.37 * g_rand_int_range (luck, 0, n_distances) };
  qsort (expected, count, sizeof *expected, by_distance);
  qsort (expected, n_kept, sizeof *expected, by_thing);
  g_assert_cmpint (temper_attention_narrow (found, count), ==, n_kept);
  temper_attention_sort (attention, found, n_kept, sorted);
  for (int i = 0; i < n_kept; i++)
    g_assert_cmpint (sorted[i].thing, ==, expected[i].percept.thing);
}

static void
test_attention (void)
{
  static const int counts[] = { 0, 1, 2, 10, 11, 255, 256, 257, 700, N_THINGS };
  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_autoptr (GRand) luck = g_rand_new_with_seed (1);
  TemperAttention attention;

  temper_attention_init (&attention, arena, N_THINGS);
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    for (int n_distances = 1; n_distances <= 100000; n_distances *= 10)
      check_attention (&attention, luck, counts[i], n_distances);
}

static void
test_kinship (void)
{
  g_autoptr (TestRun) run = test_run_new (
      "<scenario><kind name='pup' extends='hound'/><kind name='hound' extends='dog'/>"
      "<kind name='stray' extends='dog'/><agent name='plain'/><agent name='a' kind='pup' count='2'/>"
      "<agent name='b' kind='dog'/><agent name='c' kind='elderly'/><agent name='d' count='2'/>"
      "<object name='e' kind='juice'/><object name='f'/></scenario>");
  g_autoptr (TemperArena) arena = temper_arena_new ();
  TemperKinship kinship;

  temper_kinship_init (&kinship, arena, run->model);
  for (TemperThingId thing = 0; thing < run->model->n_things; thing++)
    for (int kind = 0; kind < run->model->n_kinds; kind++)
      g_assert_cmpint (temper_kinship_is_a (&kinship, thing, kind), ==,
                       temper_model_is_a (run->model, thing, kind));
}

static void
test_remainder (void)
{
  g_autoptr (GRand) luck = g_rand_new_with_seed (1);

  for (int i = 0; i < 20000; i++) {
    const double turns = 86400.0 * g_rand_int_range (luck, -10, 1 << (i % 30));
    const double values[] = { turns, nextafter (turns, 0), nextafter (turns, INFINITY),
                              turns * g_rand_double (luck), turns * 1e6 };
    for (gsize j = 0; j < G_N_ELEMENTS (values); j++) {
      g_assert_cmpfloat (temper_remainder (values[j], 86400), ==, fmod (values[j], 86400));
      g_assert_cmpfloat (temper_remainder (values[j], 360), ==, fmod (values[j], 360));
    }
  }
}

/* Until the end nobody walks, so only what is set can tell the senses to look again. */
static void
test_still_world_sees_changes (void)
{
  g_autoptr (TestRun) run =
      test_run_new ("<scenario step='1s'><object name='pie' x='3' y='1' stock='5'/>"
                    "<agent name='watcher' x='1' y='1'><senses sight='4' angle='90'/></agent>"
                    "<agent name='mover' x='9' y='9' speed='20'><goal name='g'/>"
                    "<plan goal='g'><wait for='40s'/><move x='2' y='1'/><wait/></plan></agent>"
                    "<at time='5s'><set path='pie.x' to='9'/></at>"
                    "<at time='10s'><set path='watcher.senses.sight' to='9'/></at>"
                    "<at time='15s'><set path='pie.stock' to='0'/></at>"
                    "<at time='20s'><set path='pie.stock' to='1'/></at>"
                    "<at time='25s'><set path='watcher.heading' to='180'/></at>"
                    "<at time='30s'><set path='watcher.heading' to='0'/></at></scenario>");

  for (int second = 0; second < 35; second++) {
    test_run_to (run, second);
    assert_reads (run, "watcher.sees(pie)", second / 5 % 2 == 0);
  }
  test_run_to (run, 39);
  assert_reads (run, "watcher.sees(mover)", 0);
  test_run_to (run, 41);
  assert_reads (run, "watcher.sees(mover)", 1);
}

typedef struct {
  const TemperModel *model;
  GString *text;
} Listener;

static void
note_event (const TemperEvent *event, void *data)
{
  const Listener *listener = data;

  temper_csv_append_event (listener->text, listener->model, event);
}

/* An event keeps its number and causes, whichever others are heard. */
static void
test_narrowed_sink (void)
{
  g_autofree char *text = test_read_source_file ("data/examples/cat-and-mouse.xml");
  g_autoptr (TestRun) run = test_run_new (text);

  test_run_to (run, run->model->duration);
  for (TemperEventKind kind = 0; kind < TEMPER_EVENT_SOUND; kind++) {
    g_autoptr (TemperSim) sim = temper_sim_new (run->model, run->model->seed, NULL, NULL);
    g_autoptr (GString) expected = g_string_new (NULL);
    g_autoptr (GString) heard = g_string_new (NULL);
    Listener listener = { run->model, heard };

    temper_sim_set_sink (sim, note_event, &listener);
    temper_sim_narrow_sink (sim, TEMPER_EVENTS_OF (kind));
    while (temper_sim_tick (sim) < run->model->last_tick)
      g_assert_true (temper_sim_step (sim));
    for (guint i = 0; i < run->events->len; i++)
      if (g_array_index (run->events, TemperEvent, i).kind == kind)
        temper_csv_append_event (expected, run->model,
                                 &g_array_index (run->events, TemperEvent, i));
    g_assert_cmpstr (heard->str, ==, expected->str);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/attention", test_attention);
  g_test_add_func ("/kinship", test_kinship);
  g_test_add_func ("/remainder", test_remainder);
  g_test_add_func ("/still-world-sees-changes", test_still_world_sees_changes);
  g_test_add_func ("/narrowed-sink", test_narrowed_sink);
  return g_test_run ();
}
