#include <glib/gstdio.h>
#include <string.h>

#include "model/terms.h"
#include "scenario/adopt.h"
#include "scenario/parts.h"
#include "scenario/promote.h"
#include "support/support.h"

#define ANN                                                                                        \
  {                                                                                                \
    TEMPER_ELEMENT_AGENT, "Ann"                                                                    \
  }
#define SAFETY                                                                                     \
  {                                                                                                \
    TEMPER_ELEMENT_CONCERN, "safety"                                                               \
  }

static const char scenario[] =
    "<scenario>\n"
    "  <kind name='timid' speed='2'>\n"
    "    <senses hearing='9'/>\n"
    "    <emotion name='fear' decay='0'/><emotion name='calm'/><belief name='nerve' value='0.3'/>\n"
    "    <concern name='safety'>\n"
    "      <threat name='early' when='time above 1' emotion='fear' amount='nerve'/>\n"
    "      <threat name='late' when='time above 2' emotion='fear' amount='0.1'/>\n"
    "    </concern>\n"
    "  </kind>\n"
    "  <agent name='Ann' kind='timid' x='3' reach='1'>\n"
    "    <!-- jumpy -->\n"
    "    <emotion name='fear' rise='2'/>\n"
    "  </agent>\n"
    "  <agent name='Bob'/>\n"
    "  <agent name='twin' kind='timid' count='2' speed='3'/>\n"
    "</scenario>\n";

static const TemperAddress ann = { { ANN }, 1 };
static const TemperAddress bob = { { { TEMPER_ELEMENT_AGENT, "Bob" } }, 1 };

typedef struct {
  TestRun *run;
  const TemperModel *model;
  TemperHeritage *heritage;
  TemperEdit *edit;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->run = test_run_new (scenario);
  self->model = self->run->model;
  self->heritage = temper_heritage_new (self->model, scenario);
  self->edit = temper_edit_new (scenario);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  temper_edit_free (self->edit);
  temper_heritage_unref (self->heritage);
  test_run_free (self->run);
}

static void
assert_ends_with (Fixture *self, const char *expression, double expected)
{
  g_autoptr (TestRun) run = test_run_new (temper_edit_text (self->edit));

  test_run_to (run, 3);
  assert_reads (run, expression, expected);
}

static void
test_values_know_their_origin (Fixture *self, gconstpointer data)
{
  const TemperNode *fear = temper_heritage_merged (
      self->heritage, &(TemperAddress){ { ANN, { TEMPER_ELEMENT_EMOTION, "fear" } }, 2 });
  const TemperNode *member = temper_heritage_merged (
      self->heritage, &(TemperAddress){ { { TEMPER_ELEMENT_AGENT, "twin2" } }, 1 });

  g_assert_cmpint (temper_node_get (fear, TEMPER_SETTING_RISE)->origin, ==, TEMPER_ORIGIN_OWN);
  g_assert_cmpint (temper_node_get (fear, TEMPER_SETTING_DECAY)->origin, ==,
                   temper_model_find_kind (self->model, "timid"));
  g_assert_cmpstr (temper_node_text (member, TEMPER_SETTING_SPEED), ==, "3");
  g_assert_false (temper_node_has (member, TEMPER_SETTING_COUNT));
}

static void
test_a_change_within_copies_the_whole (Fixture *self, gconstpointer data)
{
  const TemperAddress late = { { ANN, SAFETY, { TEMPER_ELEMENT_THREAT, "late" } },
                               3,
                               TEMPER_SETTING_ONSET_AMOUNT };

  g_assert_true (temper_edit_assign (self->edit, self->model, &late, "0.15"));
  assert_ends_with (self, "Ann.fear", 0.9);
  assert_ends_with (self, "twin1.fear", 0.4);
}

static void
test_switching_off_and_on_leaves_no_trace (Fixture *self, gconstpointer data)
{
  const TemperAddress safety = { { ANN, SAFETY }, 2 };

  g_assert_true (temper_edit_remove_part (self->edit, self->model, &safety));
  assert_ends_with (self, "Ann.fear", 0);
  g_assert_true (temper_edit_switch_part (self->edit, self->model, &safety, true));
  g_assert_cmpstr (temper_edit_text (self->edit), ==, scenario);
}

static void
test_removed_threats_do_not_come_back (Fixture *self, gconstpointer data)
{
  TemperAddress threat = { { ANN, SAFETY, { TEMPER_ELEMENT_THREAT, "early" } }, 3 };

  g_assert_true (temper_edit_remove_part (self->edit, self->model, &threat));
  assert_ends_with (self, "Ann.fear", 0.2);
  threat.crumbs[2].name = "late";
  g_assert_true (temper_edit_remove_part (self->edit, self->model, &threat));
  assert_ends_with (self, "Ann.fear", 0);
}

static void
test_new_parts_are_valid (Fixture *self, gconstpointer data)
{
  static const TemperElement elements[] = { TEMPER_ELEMENT_CONCERN, TEMPER_ELEMENT_APPRAISAL,
                                            TEMPER_ELEMENT_NEED,    TEMPER_ELEMENT_GOAL,
                                            TEMPER_ELEMENT_BELIEF,  TEMPER_ELEMENT_PROPERTY,
                                            TEMPER_ELEMENT_EMOTION };
  const TemperAddress concern = { { bob.crumbs[0], { TEMPER_ELEMENT_CONCERN, "concern1" } }, 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (elements); i++) {
    g_assert_true (temper_edit_add_part (self->edit, self->model, &bob, elements[i], NULL));
    g_assert_null (temper_edit_check (self->edit, "test.xml", NULL));
  }
  g_assert_true (
      temper_edit_add_part (self->edit, self->model, &concern, TEMPER_ELEMENT_THREAT, NULL));
  assert_ends_with (self, "Bob.concern.concern1.threat1.amount", 0.5);
  g_assert_false (
      temper_edit_add_part (self->edit, self->model, &ann, TEMPER_ELEMENT_NEED, "Calm"));
}

static void
test_a_concern_brings_what_it_needs (Fixture *self, gconstpointer data)
{
  g_autoptr (GArray) offers = temper_heritage_offer_concerns (self->heritage, &bob);
  const TemperOffer *last = &g_array_index (offers, TemperOffer, offers->len - 1);

  g_assert_cmpstr (self->model->kinds[last->kind].name, ==, "timid");
  temper_edit_take_concern (self->edit, self->heritage, &bob, last);
  assert_ends_with (self, "Bob.fear", 0.4);
  assert_ends_with (self, "Bob.senses.hearing", 9);
  g_assert_null (temper_node_child (temper_edit_find (self->edit, &bob), TEMPER_GAUGES, "calm"));
}

static void
test_any_offer_can_be_taken (Fixture *self, gconstpointer data)
{
  for (int i = 0; i < 2; i++) {
    const TemperAddress *owner = i == 0 ? &ann : &bob;
    g_autoptr (GArray) offers = temper_heritage_offer_concerns (self->heritage, owner);
    g_assert_cmpuint (offers->len, >, 0);
    for (guint j = 0; j < offers->len; j++) {
      g_autoptr (TemperEdit) edit = temper_edit_new (scenario);
      temper_edit_take_concern (edit, self->heritage, owner,
                                &g_array_index (offers, TemperOffer, j));
      g_assert_cmpstr (temper_edit_check (edit, "test.xml", NULL), ==, NULL);
    }
  }
}

static void
test_reset_keeps_name_and_place (Fixture *self, gconstpointer data)
{
  g_assert_true (temper_edit_reset_thing (self->edit, &ann));
  g_assert_nonnull (
      strstr (temper_edit_text (self->edit), "<agent name='Ann' kind='timid' x='3'/>\n"));
  g_assert_false (temper_edit_reset_thing (self->edit, &ann));
}

static void
test_a_saved_kind_acts_the_same (Fixture *self, gconstpointer data)
{
  g_assert_true (temper_edit_save_kind (self->edit, &ann, "jumpy"));
  g_assert_nonnull (strstr (temper_edit_text (self->edit), "<!-- jumpy -->"));
  g_assert_false (temper_node_has_own_settings (temper_edit_find (self->edit, &ann)));
  assert_ends_with (self, "Ann.fear", 0.8);
  assert_ends_with (self, "Ann.reach + Ann.x", 4);
}

static void
test_a_needs_profile_takes_only_the_constants (void)
{
  g_autoptr (TemperEdit) edit = temper_edit_new (
      "<scenario><agent name='Ann' kind='human' speed='2'><body weight='50' bladder='99'/></agent></scenario>");

  g_assert_true (temper_edit_save_body (edit, &ann, "slight"));
  g_assert_nonnull (
      strstr (temper_edit_text (edit), "kind='slight' speed='2'><body bladder='99'/>"));

  g_autoptr (TestRun) run = test_run_new (temper_edit_text (edit));
  g_assert_cmpfloat (test_run_number (run, "Ann.body.normal_water"), ==, 30000);
  g_assert_cmpfloat (test_run_number (run, "Ann.bedtime_drive"), ==, 0.65);
}

static void
test_one_weight_in_a_list_changes (void)
{
  static const struct {
    const char *before;
    double weight;
    const char *after;
  } cases[] = {
    { "", 1, "meek" },
    { "2*leader", -0.25, "2*leader -0.25*meek" },
    { "MEEK leader 50%*meek", 0.5, "0.5*MEEK leader" },
    { "leader, meek", 0, "leader" },
    { "leader 0.5*", 1, "leader 0.5*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *after = temper_terms_with_weight (cases[i].before, "meek", cases[i].weight);
    g_assert_cmpstr (after, ==, cases[i].after);
  }
  g_assert_cmpfloat (temper_terms_weight_of ("MEEK leader 50%*meek", "meek"), ==, 1.5);
}

static void
test_a_library_changes_only_if_all_is_well (Fixture *self, gconstpointer data)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "test.xml", NULL);
  g_autofree char *library = g_build_filename (folder, "kinds.xml", NULL);
  g_autoptr (TemperEdit) clash = temper_edit_new (scenario);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  temper_edit_save_kind (self->edit, &ann, "jumpy");
  g_assert_null (temper_edit_move_kind_to_library (self->edit, path, "jumpy", library));
  temper_edit_save_kind (self->edit, &bob, "plain");
  g_assert_null (temper_edit_move_kind_to_library (self->edit, path, "plain", library));
  g_assert_true (
      g_str_has_prefix (temper_edit_text (self->edit),
                        "<scenario>\n  <include file=\"kinds.xml\"/>\n  <kind name='timid'"));
  g_file_get_contents (library, &before, NULL, NULL);

  temper_edit_save_kind (clash, &bob, "jumpy");
  g_autofree char *problem = temper_edit_move_kind_to_library (clash, path, "jumpy", library);
  g_assert_nonnull (strstr (problem, "Duplicate name “jumpy”"));
  g_file_get_contents (library, &after, NULL, NULL);
  g_assert_cmpstr (after, ==, before);
  g_remove (library);
  g_rmdir (folder);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/parts/values-know-their-origin", test_values_know_their_origin);
  add ("/parts/a-change-within-copies-the-whole", test_a_change_within_copies_the_whole);
  add ("/parts/switching-off-and-on-leaves-no-trace", test_switching_off_and_on_leaves_no_trace);
  add ("/parts/removed-threats-do-not-come-back", test_removed_threats_do_not_come_back);
  add ("/parts/new-parts-are-valid", test_new_parts_are_valid);
  add ("/parts/a-concern-brings-what-it-needs", test_a_concern_brings_what_it_needs);
  add ("/parts/any-offer-can-be-taken", test_any_offer_can_be_taken);
  add ("/parts/reset-keeps-name-and-place", test_reset_keeps_name_and_place);
  add ("/parts/a-saved-kind-acts-the-same", test_a_saved_kind_acts_the_same);
  add ("/parts/a-library-changes-only-if-all-is-well", test_a_library_changes_only_if_all_is_well);
  g_test_add_func ("/parts/a-needs-profile-takes-only-the-constants",
                   test_a_needs_profile_takes_only_the_constants);
  g_test_add_func ("/parts/one-weight-in-a-list-changes", test_one_weight_in_a_list_changes);
  return g_test_run ();
}
