/* The built-in sheep, as a herd, on 20 seeds. */

#include <stdlib.h>

#include "support/support.h"

enum { N_SEEDS = 20, N_SHEEP = 30, ARRIVAL = 3, DEPARTURE = 13, END = 70 };

#define FLIGHT_ZONE 6.0
#define DOG_X 14.0

/* A dog is put among scattered sheep, and later taken away. It stands still, and is otherwise far
 * beyond a wall. The wind blows along x. */
#define PASTURE                                                                                    \
  "<scenario duration='70s' step='0.2s'><world width='36' height='40'><wind speed='1.8'/>"         \
  "<wall x1='0' y1='18' x2='36' y2='18'/></world>"                                                 \
  "<agent name='Rex' kind='dog' x='14' y='39' speed='0'/>"                                         \
  "<at time='3s'><set path='Rex.y' to='9'/></at><at time='13s'><set path='Rex.y' to='39'/></at>"

typedef struct {
  double downwind;  /* of the dog, when it came */
  double nearest;   /* that it was to the dog, until it took fright */
  double fright;    /* the time of its first; infinite without one */
  bool is_by_scent; /* that fright */
} Sheep;

typedef struct {
  Sheep sheep[N_SHEEP];
  double first_spread, least_spread;
  double last_fear; /* the last time at which any was afraid */
} Outcome;

static TemperModel *
load_pasture (int seed, const char *override)
{
  g_autoptr (GString) text = g_string_new (PASTURE);
  g_autoptr (GRand) lot = g_rand_new_with_seed (seed);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  for (int i = 0; i < N_SHEEP; i++) {
    const int x = 10 + 57 * (i % 6) + g_rand_int_range (lot, 0, 48);
    const int y = 10 + 32 * (i / 6) + g_rand_int_range (lot, 0, 23);
    g_string_append_printf (text,
                            "<agent name='ewe%02d' kind='sheep' x='%de-1' y='%de-1' heading='%d'/>",
                            i, x, y, g_rand_int_range (lot, 0, 360));
  }
  g_string_append (text, "</scenario>");

  TemperModel *model = temper_load_text (
      "test.xml", text->str,
      &(TemperLoadOptions){ .overrides = (const char *[]){ override, NULL } }, diagnostics);
  g_assert_cmpint (temper_diagnostics_count (diagnostics), ==, 0);
  return model;
}

/* The RMS distance from the herd's centre. Its members are the first things, by their names. */
static double
spread_of (const TemperSim *sim)
{
  TemperVec sum = { 0, 0 };
  double squares = 0;

  for (int i = 0; i < N_SHEEP; i++) {
    const TemperVec place = temper_sim_body (sim, i)->place;
    sum = temper_vec_add (sum, place);
    squares += temper_vec_dot (place, place);
  }
  return sqrt (squares / N_SHEEP - temper_vec_dot (sum, sum) / (N_SHEEP * N_SHEEP));
}

static void
observe (TemperSim *sim, Outcome *outcome)
{
  const TemperModel *model = temper_sim_model (sim);
  const TemperVec dog = temper_sim_body (sim, temper_model_find_thing (model, "Rex"))->place;
  const int fear = temper_blueprint_find_part (model->things[0].blueprint, "fear")->index;
  const bool is_arrival = temper_equal (temper_sim_time (sim), ARRIVAL);

  for (int i = 0; i < N_SHEEP; i++) {
    Sheep *sheep = &outcome->sheep[i];
    const TemperVec place = temper_sim_body (sim, i)->place;
    const TemperFeeling *feeling = temper_sim_feeling (sim, i, fear);
    if (feeling->is_on)
      outcome->last_fear = temper_sim_time (sim);
    if (is_arrival)
      sheep->downwind = place.x - DOG_X;
    if (isfinite (sheep->fright))
      continue;
    sheep->nearest = MIN (sheep->nearest, temper_ground_distance (&model->ground, place, dog));
    if (feeling->is_on)
      *sheep = (Sheep){ sheep->downwind, sheep->nearest, temper_sim_time (sim),
                        feeling->target == TEMPER_NONE };
  }
  if (is_arrival)
    outcome->first_spread = spread_of (sim);
  outcome->least_spread = MIN (outcome->least_spread, spread_of (sim));
}

static Outcome
run_pasture (int seed, const char *override, double seconds)
{
  g_autoptr (TemperModel) model = load_pasture (seed, override);
  g_autoptr (TemperSim) sim = temper_sim_new (model, seed, NULL, NULL);
  Outcome outcome = { .least_spread = INFINITY };

  for (int i = 0; i < N_SHEEP; i++)
    outcome.sheep[i] = (Sheep){ .nearest = INFINITY, .fright = INFINITY };
  while (temper_sim_time (sim) < seconds) {
    g_assert_true (temper_sim_step (sim));
    observe (sim, &outcome);
  }
  g_assert_null (temper_sim_validate (sim));
  return outcome;
}

static const Outcome *
usual_outcome (int seed)
{
  static Outcome outcomes[N_SEEDS + 1];

  if (outcomes[seed].first_spread == 0)
    outcomes[seed] = run_pasture (seed, NULL, END);
  return &outcomes[seed];
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Of those that are from 8 m to 14 m from the dog, with the wind (1) or against it (-1). */
static double
median_fright (const Sheep *sheep, int side)
{
  double times[N_SHEEP];
  int count = 0;

  for (int i = 0; i < N_SHEEP; i++)
    if (side * sheep[i].downwind >= FLIGHT_ZONE + 2 && side * sheep[i].downwind <= DOG_X)
      times[count++] = sheep[i].fright;
  g_assert_cmpint (count, >, 2);
  qsort (times, count, sizeof *times, compare_times);
  return (times[(count - 1) / 2] + times[count / 2]) / 2;
}

/* By the median, since one that bolts upwind brings the scent to whoever stands there. */
static void
test_downwind_before_upwind (void)
{
  for (int seed = 1; seed <= N_SEEDS; seed++) {
    const Sheep *sheep = usual_outcome (seed)->sheep;
    int n_by_scent = 0;
    for (int i = 0; i < N_SHEEP; i++)
      n_by_scent += sheep[i].is_by_scent;
    g_test_message ("seed %d: %d by scent; downwind after %.1f s, upwind after %.1f s", seed,
                    n_by_scent, median_fright (sheep, 1) - ARRIVAL,
                    median_fright (sheep, -1) - ARRIVAL);
    g_assert_cmpfloat (median_fright (sheep, 1), <, median_fright (sheep, -1));
    g_assert_cmpint (n_by_scent, >, N_SHEEP / 3);
  }
}

static void
test_without_scent_only_the_near (void)
{
  for (int seed = 1; seed <= N_SEEDS; seed++) {
    const Outcome outcome = run_pasture (seed, "scent.fear.enabled=false", DEPARTURE + 10);
    int n_afraid = 0;
    for (int i = 0; i < N_SHEEP; i++) {
      n_afraid += isfinite (outcome.sheep[i].fright);
      g_assert_true (isinf (outcome.sheep[i].fright) || outcome.sheep[i].nearest < FLIGHT_ZONE);
    }
    g_test_message ("seed %d: %d take fright", seed, n_afraid);
    g_assert_cmpint (n_afraid, >, 0);
    g_assert_cmpint (n_afraid, <, N_SHEEP / 2);
  }
}

static void
test_spread_halves (void)
{
  for (int seed = 1; seed <= N_SEEDS; seed++) {
    const Outcome *outcome = usual_outcome (seed);
    g_test_message ("seed %d: from %.1f m to %.1f m", seed, outcome->first_spread,
                    outcome->least_spread);
    g_assert_cmpfloat (outcome->least_spread, <=, outcome->first_spread / 2);
  }
}

static void
test_calms_again (void)
{
  for (int seed = 1; seed <= N_SEEDS; seed++) {
    const double calm = usual_outcome (seed)->last_fear;
    g_test_message ("seed %d: calm %.1f s after the dog has gone", seed, calm - DEPARTURE);
    g_assert_true (calm > DEPARTURE && calm < END - 5);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/herd/downwind-before-upwind", test_downwind_before_upwind);
  g_test_add_func ("/herd/without-scent-only-the-near", test_without_scent_only_the_near);
  g_test_add_func ("/herd/spread-halves", test_spread_halves);
  g_test_add_func ("/herd/calms-again", test_calms_again);
  return g_test_run ();
}
