/* Kind human over whole days, in the flat of day-in-the-life.xml. */

#include <string.h>

#include "engine/rules.h"
#include "engine/vitals.h"

#define HOUR 3600.0
#define DAY 86400.0

enum { N_DAYS = 30, N_SEEDS = 20 };

typedef struct {
  const TemperModel *model;
  double asleep, asleep_at_night;
  int meals[N_DAYS + 1], drinks[N_DAYS + 1];
  int n_drinks, n_collapses, n_ditherings;
  const TemperPart *suspended; /* the latest bodily goal to be put aside */
  double suspended_at;
} Diary;

static TemperModel *
load_flat (const char *kind, const char *const *overrides)
{
  g_autofree char *text = test_read_source_file ("data/examples/day-in-the-life.xml");
  g_autoptr (GString) changed = g_string_new (text);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autofree char *attribute = g_strdup_printf ("kind=\"%s\"", kind);

  g_assert_cmpuint (g_string_replace (changed, "kind=\"human\"", attribute, 0), ==, 1);

  TemperModel *model = temper_load_text (
      "flat.xml", changed->str, &(TemperLoadOptions){ .overrides = overrides }, diagnostics);
  g_assert_nonnull (model);
  return model;
}

/* To dither is to break off a bodily goal within ten minutes of breaking off one. */
static void
note_event (const TemperEvent *event, void *data)
{
  Diary *diary = data;
  const double time = (double)event->tick * diary->model->step;
  const TemperModel *model = diary->model;

  if (event->kind == TEMPER_EVENT_STEP_STARTED && event->part->element == TEMPER_ELEMENT_CONSUME) {
    const bool is_drink =
        temper_model_is_a (model, event->target, temper_model_find_kind (model, "drink"));
    (is_drink ? diary->drinks : diary->meals)[(int)(time / DAY)]++;
    diary->n_drinks += is_drink;
  }
  diary->n_collapses += event->kind == TEMPER_EVENT_SLEEP_FORCED;
  if (event->kind != TEMPER_EVENT_GOAL_SUSPENDED ||
      model->things[0].blueprint->goals[event->part->index].layer != TEMPER_LAYER_PHYSIOLOGICAL)
    return;
  diary->n_ditherings += diary->suspended && time - diary->suspended_at < 600;
  diary->suspended = event->part;
  diary->suspended_at = time;
}

static Diary
live (TemperModel *model, guint64 seed)
{
  g_autoptr (TemperSim) sim = temper_sim_new (model, seed, NULL, NULL);
  const TemperVitals *vitals = temper_sim_vitals (sim, 0);
  Diary diary = { model };

  temper_sim_set_sink (sim, note_event, &diary);
  while (temper_sim_tick (sim) < model->last_tick) {
    g_assert_true (temper_sim_step (sim));

    const double hour = fmod (model->clock + temper_sim_time (sim), DAY) / HOUR;
    diary.asleep += vitals->levels.is_asleep * model->step;
    diary.asleep_at_night += (vitals->levels.is_asleep && (hour >= 22 || hour < 8)) * model->step;
  }
  g_assert_null (temper_sim_validate (sim));
  g_assert_cmpint (vitals->levels.accidents, ==, 0);
  g_assert_cmpint (diary.n_collapses, ==, 0);
  g_assert_cmpint (diary.n_ditherings, ==, 0);
  g_assert_cmpfloat (diary.asleep / model->duration * 24, >=, 6);
  g_assert_cmpfloat (diary.asleep / model->duration * 24, <=, 9);
  return diary;
}

/* The example's own step takes fifteen times as long, so it is kept for "-m slow". */
static void
test_a_month (void)
{
  const char *const overrides[] = { "duration=30d", g_test_slow () ? NULL : "step=30s", NULL };
  g_autoptr (TemperModel) model = load_flat ("human", overrides);

  for (guint64 seed = 1; seed <= N_SEEDS; seed++) {
    const Diary diary = live (model, seed);
    g_test_message ("seed %d: %.2f h of sleep a day, %.1f%% of it from 22:00 to 8:00", (int)seed,
                    diary.asleep / N_DAYS / HOUR, 100 * diary.asleep_at_night / diary.asleep);
    g_assert_cmpfloat (diary.asleep_at_night, >, 0.9 * diary.asleep);
    for (int day = 0; day < N_DAYS; day++)
      if (diary.meals[day] < 2 || diary.drinks[day] < 1)
        g_test_fail_printf ("seed %d, day %d: %d meals, %d drinks", (int)seed, day,
                            diary.meals[day], diary.drinks[day]);
  }
}

static void
test_needs_profiles_live_well_and_differ (void)
{
  const char *const overrides[] = { "duration=10d", "step=30s", NULL };
  g_autoptr (TemperModel) human = load_flat ("human", overrides);
  g_autoptr (TemperModel) athlete = load_flat ("athlete", overrides);
  g_autoptr (TemperModel) elderly = load_flat ("elderly", overrides);
  g_autoptr (TemperModel) night_owl = load_flat ("night_owl", overrides);
  const Diary usual = live (human, 1);

  g_assert_cmpint (live (athlete, 1).n_drinks, >, usual.n_drinks);
  g_assert_cmpfloat (live (elderly, 1).asleep, <, usual.asleep);
  g_assert_cmpfloat (live (night_owl, 1).asleep_at_night, <, usual.asleep_at_night - 10 * 2 * HOUR);
}

/* With nothing to swallow and no sweat, 1600 ml a day are 1, 2, 5, 7 and 10% of 42 l at these
 * hours. */
static void
test_without_water (void)
{
  static const double hours[] = { 6.3, 12.6, 31.5, 44.1, 63 };
  g_autoptr (TestRun) run = test_run_new (
      "<scenario duration='3d' step='1min'><object name='bed' kind='bed'/><object name='toilet' kind='toilet'/>"
      "<object name='rusk' kind='food' stock='9000'><nutrients energy='400'/></object>"
      "<agent name='A' kind='human'><body sweat_light='0' sweat_medium='0'/></agent></scenario>");

  for (int grade = 1; grade <= 5; grade++) {
    test_run_to (run, hours[grade - 1] * HOUR - 60);
    assert_reads (run, "A.thirst.grade", grade - 1);
    assert_reads (run, "A.unhappy above 0", grade > 1);
    test_run_to (run, hours[grade - 1] * HOUR + 60);
    assert_reads (run, "A.thirst.grade", grade);
  }
  assert_reads (run, "A.unhappy.on and A.goal.drink.achieved is 0 and A.goal.drink.failed above 20",
                1);
  assert_reads (run, "A.goal.eat.failed + A.goal.sleep.failed + A.body.accidents", 0);
}

static void
test_the_flat_without_water (void)
{
  const char *const overrides[] = { "tap.enabled=false", "juice.enabled=false", "step=30s", NULL };
  g_autofree char *text = test_read_source_file ("data/examples/day-in-the-life.xml");
  g_autoptr (TestRun) run = test_run_new_full (text, overrides, NULL);

  test_run_to (run, 2.5 * DAY);
  assert_reads (run, "Ann.thirst.grade at_least 3 and Ann.unhappy.on", 1);
}

static void
test_meals_follow_the_balance (void)
{
  g_autoptr (TestRun) run = run_scene (
      "<scenario clock='12:00'><object name='steak' kind='beef'/><object name='fruit' kind='grapes'/>"
      "<agent name='A' kind='human' x='9'><body energy='1000'/><need name='greens' start='0'/></agent>"
      "<agent name='B' kind='human' x='11'><body energy='1000' sleep_pressure='0.7' sleep_limit='1'/>"
      "<need name='greens' start='0'/>"
      "<goal name='sleep' enabled='false'/></agent></scenario>");

  test_run_to (run, 1);
  g_assert_cmpint (test_run_count (run, "A", TEMPER_EVENT_PLAN_STARTED, "eat_beef"), ==, 1);
  g_assert_cmpint (test_run_count (run, "B", TEMPER_EVENT_PLAN_STARTED, "eat_grapes"), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/human/a-month", test_a_month);
  g_test_add_func ("/human/needs-profiles-live-well-and-differ",
                   test_needs_profiles_live_well_and_differ);
  g_test_add_func ("/human/without-water", test_without_water);
  g_test_add_func ("/human/the-flat-without-water", test_the_flat_without_water);
  g_test_add_func ("/human/meals-follow-the-balance", test_meals_follow_the_balance);
  return g_test_run ();
}
