#include "support/support.h"

static void
test_solid_bodies_start_apart (void)
{
  for (int seed = 1; seed <= 20; seed++) {
    g_autofree char *text = g_strdup_printf (
        "<scenario seed='%d'><wall x1='4' y1='0' x2='4' y2='12'/><object name='rock' radius='3'/><agent name='a' count='60' radius='0.4'/></scenario>",
        seed);
    g_autoptr (TestRun) run = test_run_new (text);
    const TemperModel *model = run->model;

    for (TemperThingId a = 0; a < model->n_agents; a++) {
      const TemperVec place = temper_sim_body (run->sim, a)->place;
      g_assert_cmpfloat (fabs (place.x - 4), >=, 0.4 + 0.1);
      for (TemperThingId b = a + 1; b < model->n_things; b++)
        g_assert_cmpfloat (
            temper_ground_distance (&model->ground, place, temper_sim_body (run->sim, b)->place),
            >=, 0.4 + model->things[b].blueprint->radius);
    }
  }
}

static void
test_an_overfull_world_still_starts (void)
{
  g_autoptr (TestRun) run = test_run_new (
      "<scenario><world width='2' height='2'/><agent name='a' count='200' radius='0.5'/></scenario>");

  g_assert_cmpint (run->model->n_agents, ==, 200);
  g_assert_cmpstr (temper_sim_validate (run->sim), ==, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scatter/solid-bodies-start-apart", test_solid_bodies_start_apart);
  g_test_add_func ("/scatter/an-overfull-world-still-starts", test_an_overfull_world_still_starts);
  return g_test_run ();
}
