/* Where a design puts its points, what it refuses, and how it stands in a scenario's text. */

#include "experiment/sampling.h"
#include "experiment/subjects.h"

#define CAST                                                                                       \
  "<kind name='pup'><emotion name='fear' decay='0.1'/><need name='hunger'/></kind>"                \
  "<agent name='Max' kind='pup' x='12'><emotion name='fear' decay='0.2'/>"                         \
  "<belief name='a' value='3'/><belief name='b'/><belief name='c'/></agent>"                       \
  "<agent name='Rex' kind='pup'><emotion name='fear' decay='0.3'/></agent>"                        \
  "<agent name='ewe' count='3'/>"

static char *
points_of (const char *ranges)
{
  g_autoptr (TemperSubject) subject = subject_of_body (CAST);
  g_autoptr (TemperDesign) design = design_of (subject, TEMPER_DESIGN_GRID, ranges, 0, 1);
  GString *text = g_string_new (NULL);

  for (int point = 0; point < temper_design_count_points (design); point++) {
    double values[TEMPER_MOST_FACTORS];
    temper_design_point (design, point, values);
    for (int i = 0; i < design->n_factors; i++)
      g_string_append_printf (text, "%s%s",
                              i > 0       ? ","
                              : point > 0 ? " "
                                          : "",
                              temper_digits (values[i]).text);
  }
  return g_string_free (text, FALSE);
}

static void
test_grids (void)
{
  static const char *const cases[][2] = {
    { "Max.a=0:1:2 Max.b=1:3:3", "0,1 0,2 0,3 1,1 1,2 1,3" },
    { "Max.a=0.1:0.5:5", "0.1 0.2 0.3 0.4 0.5" },
    { "Max.a=-0.1:0.2:4", "-0.1 0 0.1 0.2" },
    { "Max.a=3:1:3", "3 2 1" },
    { "Max.a=7:7:1", "7" },
    { "duration=10s:2min:3", "10 65 120" },
    { "Max.hunger.rate=6/min:30/min:2", "0.1 0.5" },
    { "max.FEAR.threshold=25%:0,75:2", "0.25 0.75" },
    { "ewe.count=0:10:4", "0 3 7 10" },
    { "Rex.enabled=0:1:2", "0 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *points = points_of (cases[i][0]);
    g_assert_cmpstr (points, ==, cases[i][1]);
  }
}

static void
test_latin_fills_every_slice (void)
{
  static const int sizes[] = { 2, 7, 64, 257 };
  g_autoptr (TemperSubject) subject = subject_of_body (CAST);

  for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++) {
    const int n = sizes[size];
    g_autoptr (TemperDesign) design =
        design_of (subject, TEMPER_DESIGN_LATIN, "Max.a=2:5 Max.b=2:5", n, 1);
    int filled[2][257] = { 0 };
    double product = 0;
    for (int point = 0; point < n; point++) {
      double values[2];
      temper_design_point (design, point, values);
      for (int i = 0; i < 2; i++)
        g_assert_cmpint (filled[i][(int)((values[i] - 2) / 3 * n)]++, ==, 0);
      product += (values[0] - 3.5) * (values[1] - 3.5);
    }
    /* The correlation of two independent orders has a standard error of 1 / sqrt (n - 1). */
    g_assert_cmpfloat (fabs (product / n / 0.75), <, 3 / sqrt (n - 1));
  }
}

/* Its first two dimensions are a (0, 2)-sequence, and each dimension alone is stratified. */
static void
test_sobol_sequence_is_even (void)
{
  int boxes[16][16] = { 0 };

  for (int point = 0; point < 256; point++)
    g_assert_cmpint (boxes[(int)(16 * temper_sample_sobol (point, 0))]
                          [(int)(16 * temper_sample_sobol (point, 1))]++,
                     ==, 0);
  for (int dimension = 0; dimension < TEMPER_MOST_DIMENSIONS; dimension++) {
    int slices[1024] = { 0 };
    for (int point = 0; point < 1024; point++)
      g_assert_cmpint (slices[(int)(1024 * temper_sample_sobol (point, dimension))]++, ==, 0);
  }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "Max.fear.treshold=0:1:3", "Did you mean “threshold”?" },
    { "Mac.fear.threshold=0:1:3", "Did you mean “Max”?" },
    { "Max.fear.on=0:1:2", "can be read but not set" },
    { "Max.fear.curve=0:1:2", "is not a number" },
    { "seed=1:5:5", "The seed cannot be varied" },
    { "Max.fear.threshold=0:1.5:4", "1.5 is out of range" },
    { "Max.fear.threshold=-1:1:4", "-1 is out of range" },
    { "world.width=13:20:2 Max.x=1:15:2", "15 is outside the world" },
    { "Max.x=1s:2:2", "wrong unit" },
    { "Max.a=0:inf:2", "not a finite number" },
    { "Max.a=-1e308:1e308:2", "not finite" },
    { "pup.fear.decay=0:1:3", "changes nothing" },
    { "dog.speed=1:2:3", "changes nothing" },
    { "pup.speed=1:2:2 Max.speed=1:2:2 Rex.speed=1:2:2", "“pup.speed” changes nothing" },
    { "Max.fear=0:1:2 max.fear.start=0:1:2", "varied twice" },
    { "ewe.count=1:3:4", "holds only 3" },
    { "ewe.count=1.5:3:2", "not a whole number" },
    { "Max.a=0:1", "Give a count" },
    { "Max.a=0:1:0", "whole number from 1" },
    { "Max.a=0:1:2.5", "whole number from 1" },
    { "Max.a=0", "is not a range" },
    { "=0:1:2", "is not a range" },
    { "Max.a=0:1:9999999 Max.b=0:1:9999999 Max.c=0:1:9999999", "runs, and the limit is 10000000" },
  };
  g_autoptr (TemperSubject) subject = subject_of_body (CAST);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
    g_autoptr (TemperDesign) design = parse_design (subject, cases[i][0], diagnostics);
    g_assert_false (temper_diagnostics_count (diagnostics) == 0 &&
                    temper_design_check (design, subject, diagnostics));

    g_autofree char *text = temper_diagnostics_to_text (diagnostics);
    assert_contains (text, cases[i][1]);
  }
}

static void
test_present_values (void)
{
  g_autoptr (TemperSubject) subject = subject_of_body (CAST);
  g_autoptr (TemperDesign) design = design_of (
      subject, TEMPER_DESIGN_LATIN,
      "Max.fear.decay=0:1 Max.fear.release=0:1 Max.a=0:1 Max.b=0:1 ewe.count=1:9 world.width=15:30",
      0, 1);
  const double present[] = { 0.2, 0.5, 3, 0, 3, 20 };

  for (int i = 0; i < design->n_factors; i++)
    g_assert_cmpfloat (design->factors[i].present, ==, present[i]);
}

static void
test_saving (void)
{
  g_autoptr (TemperSubject) subject = subject_of_body (
      CAST
      "<experiment name='old' label='Kept'><!-- why --><vary path='Max.b' low='1' high='2'/></experiment>");
  g_autoptr (TemperDesign) grid =
      design_of (subject, TEMPER_DESIGN_GRID, "duration=1s:1min:4", 0, 7);
  g_autoptr (TemperDesign) sobol =
      design_of (subject, TEMPER_DESIGN_SOBOL, "Max.a=0:1 Rex.speed=1:2", 64, 2);
  g_autoptr (TemperEdit) edit = temper_edit_new (temper_subject_source (subject)->text);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  g_assert_false (temper_design_save (grid, "not a name", edit));
  g_assert_true (temper_design_save (grid, "OLD", edit) && temper_design_save (sobol, "new", edit));
  temper_edit_rename (edit, &(TemperAddress){ { { TEMPER_ELEMENT_AGENT, "Rex" } }, 1 }, "Bo");
  assert_contains (temper_edit_text (edit), "<!-- why -->");

  g_autoptr (TemperSubject) saved = subject_of (temper_edit_text (edit));
  const TemperModel *model = temper_subject_model (saved);
  g_autoptr (TemperDesign) first = temper_design_new_saved (saved, "old", diagnostics);
  g_autoptr (TemperDesign) second = temper_design_new_saved (saved, "new", diagnostics);
  g_assert_cmpint (model->n_experiments, ==, 2);
  g_assert_cmpstr (model->experiments[0].label, ==, "Kept");
  g_assert_cmpfloat (temper_design_count_runs (first), ==, 4 * 7);
  g_assert_cmpfloat (first->factors[0].high, ==, 60);
  g_assert_cmpfloat (temper_design_count_runs (second), ==, 64 * 4 * 2);
  g_assert_cmpstr (second->factors[1].path, ==, "Bo.speed");
}

static void
assert_same_settings (const TemperModel *a, const TemperModel *b)
{
  g_assert_cmpint (a->n_things, ==, b->n_things);
  g_assert_cmpfloat (a->ground.width, ==, b->ground.width);
  g_assert_cmpfloat (a->duration, ==, b->duration);
  for (TemperThingId id = 0; id < a->n_things; id++) {
    const gsize size = (gsize)a->things[id].blueprint->n_slots * sizeof (double);
    g_assert_cmpint (a->things[id].blueprint->n_slots, ==, b->things[id].blueprint->n_slots);
    g_assert_cmpmem (a->rows + a->things[id].row, size, b->rows + b->things[id].row, size);
  }
}

/* A setting of each of the blueprint's parts, through a thing or a kind that has it. */
static void
check_writing (const TemperSubject *subject, const char *owner, const TemperBlueprint *blueprint,
               const TemperLoadOptions *options)
{
  g_autoptr (GList) parts = g_hash_table_get_values (blueprint->parts);

  for (const GList *link = parts; link; link = link->next) {
    const TemperPart *part = link->data;
    if (part->n_slots == 0 || isnan (blueprint->slots[part->first_slot].value))
      continue;

    const char *setting = temper_setting_name (blueprint->slots[part->first_slot].setting);
    g_autofree char *override =
        g_strdup_printf ("%s.%s%s%s=0.625", owner, part->path, *part->path ? "." : "", setting);
    const char *const overrides[] = { override, NULL };
    g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
    g_autoptr (TemperModel) set = temper_subject_load (subject, overrides, diagnostics);
    g_autoptr (TemperEdit) edit = temper_edit_new (temper_subject_source (subject)->text);
    g_test_message ("%s", override);
    g_assert_true (temper_subject_write (subject, overrides, edit));

    g_autoptr (TemperModel) written =
        temper_load_text ("test.xml", temper_edit_text (edit), options, diagnostics);
    assert_no_diagnostics (diagnostics);
    assert_same_settings (set, written);
  }
}

static void
test_written_values_act_as_overrides (void)
{
  static const char text[] =
      "<scenario><include file='pack.xml'/>"
      "<agent name='Max' kind='dog'><emotion name='fear' threshold='0.3'/></agent>"
      "<agent name='cub' kind='wolf' count='3'/><agent name='cub2' speed='2'/>"
      "<agent name='Grey' kind='wolf'><emotion name='awe' threshold='0.9'/></agent></scenario>";
  static const char *const owners[][2] = {
    { "Max", "Max" }, { "dog", "Max" }, { "wolf", "Grey" }, { "cub", "cub1" }, { "cub3", "cub3" }
  };
  g_autoptr (GHashTable) unsaved = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  const TemperLoadOptions options = { .unsaved = unsaved };

  g_hash_table_insert (
      unsaved, "pack.xml",
      "<library><kind name='wolf'><emotion name='awe'/><concern name='sky'>"
      "<threat name='moon' when='1' emotion='awe' amount='0.1'/></concern><goal name='howl'/>"
      "<plan name='long' goal='howl'><repeat><wait name='breath' for='2'/></repeat></plan></kind></library>");

  g_autoptr (TemperModel) model = temper_load_text ("test.xml", text, &options, diagnostics);
  assert_no_diagnostics (diagnostics);

  g_autoptr (TemperSubject) subject = temper_subject_new (model, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (owners); i++)
    check_writing (subject, owners[i][0],
                   model->things[temper_model_find_thing (model, owners[i][1])].blueprint,
                   &options);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/designs/grids", test_grids);
  g_test_add_func ("/designs/latin-fills-every-slice", test_latin_fills_every_slice);
  g_test_add_func ("/designs/sobol-sequence-is-even", test_sobol_sequence_is_even);
  g_test_add_func ("/designs/refusals", test_refusals);
  g_test_add_func ("/designs/present-values", test_present_values);
  g_test_add_func ("/designs/saving", test_saving);
  g_test_add_func ("/designs/written-values-act-as-overrides",
                   test_written_values_act_as_overrides);
  return g_test_run ();
}
