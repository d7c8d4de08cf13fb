#include "scenario/edit.h"
#include "scenario/timeline-edit.h"
#include "support/support.h"

static const TemperAddress max_threshold = { { { TEMPER_ELEMENT_AGENT, "Max" },
                                               { TEMPER_ELEMENT_EMOTION, "fear" } },
                                             2,
                                             TEMPER_SETTING_THRESHOLD };

static char *
edit (const char *text, const TemperAddress *address, const char *value)
{
  g_autoptr (TemperEdit) change = temper_edit_new (text);

  temper_edit_set (change, address, value);
  return g_strdup (temper_edit_text (change));
}

static void
assert_edit (const char *text, const TemperAddress *address, const char *value,
             const char *expected)
{
  g_autofree char *edited = edit (text, address, value);

  g_assert_cmpstr (edited, ==, expected);
}

static void
test_only_the_value_changes (void)
{
  assert_edit (
      "<scenario><!-- é <agent name='Max'> --><agent name=' MAX'><EMOTION  threshold = '0,4'\n name='Fear' /></agent></scenario>",
      &max_threshold, "0.35",
      "<scenario><!-- é <agent name='Max'> --><agent name=' MAX'><EMOTION  threshold = '0.35'\n name='Fear' /></agent></scenario>");
}

static void
test_attributes_come_and_go (void)
{
  const char *without = "<scenario><agent name=\"Max\"><emotion name='fear' /></agent></scenario>";
  const char *with =
      "<scenario><agent name=\"Max\"><emotion name='fear' threshold='1' /></agent></scenario>";

  assert_edit (without, &max_threshold, "1", with);
  assert_edit (with, &max_threshold, NULL, without);
  assert_edit (without, &max_threshold, NULL, without);
}

static void
test_new_elements_follow_the_layout (void)
{
  assert_edit (
      "<scenario>\r\n\t<agent name='Max' kind='dog'/>\r\n</scenario>", &max_threshold, "1",
      "<scenario>\r\n\t<agent name='Max' kind='dog'>\r\n\t\t<emotion name='fear' threshold='1'/>\r\n\t</agent>\r\n</scenario>");
  assert_edit (
      "<scenario>\n    <world/> <!-- big -->\n</scenario>", &max_threshold, "1",
      "<scenario>\n    <world/> <!-- big -->\n    <agent name=\"Max\">\n        <emotion name=\"fear\" threshold=\"1\"/>\n    </agent>\n</scenario>");
}

static void
test_a_built_in_kind_is_extended (void)
{
  const TemperAddress address = {
    { { TEMPER_ELEMENT_KIND, "dog" }, { TEMPER_ELEMENT_EMOTION, "fear" } }, 2, TEMPER_SETTING_DECAY
  };
  g_autofree char *text =
      edit ("<scenario><agent name='a' kind='dog'/></scenario>", &address, "0.25");
  g_autoptr (TestRun) run = test_run_new (text);

  assert_reads (run, "a.fear.decay", 0.25);
  g_assert_cmpint (run->model->things[0].blueprint->shape, ==, TEMPER_SHAPE_DOG);
}

static void
test_text_stays_text (void)
{
  const char *title = "a<b & \"c\" 'd'\n%s";
  g_autofree char *text =
      edit ("<scenario title=''/>", &(TemperAddress){ .setting = TEMPER_SETTING_TITLE }, title);
  g_autoptr (TestRun) run = test_run_new (text);

  g_assert_cmpstr (run->model->title, ==, title);
}

static void
test_malformed_text_is_left_alone (void)
{
  assert_edit ("<scenario><agent name='Max'>", &max_threshold, "1", "<scenario><agent name='Max'>");
}

#define PLAN(steps)                                                                                \
  "<scenario>\r\n\t<agent name='a'>\r\n\t\t<plan goal='g'>\r\n" steps                              \
  "\t\t</plan>\r\n\t</agent>\r\n</scenario>"

static TemperAddress
in_plan (TemperElement element, int depth)
{
  return (TemperAddress){ { { TEMPER_ELEMENT_AGENT, "a" }, { TEMPER_ELEMENT_PLAN }, { element } },
                          depth };
}

static void
test_steps_move_with_their_comments (void)
{
  g_autoptr (TemperEdit) change =
      temper_edit_new (PLAN ("\t\t\t<!-- rest -->\r\n\t\t\t<wait/>\r\n\t\t\t<repeat/>\r\n"));
  const TemperAddress plan = in_plan (0, 2);
  const TemperAddress repeat = in_plan (TEMPER_ELEMENT_REPEAT, 3);
  const TemperAddress wait = in_plan (TEMPER_ELEMENT_WAIT, 3);

  g_assert_true (temper_edit_move (change, &repeat, &plan, 0));
  g_assert_cmpstr (temper_edit_text (change), ==,
                   PLAN ("\t\t\t<repeat/>\r\n\t\t\t<!-- rest -->\r\n\t\t\t<wait/>\r\n"));
  g_assert_true (temper_edit_move (change, &wait, &repeat, TEMPER_NONE));
  g_assert_cmpstr (
      temper_edit_text (change), ==,
      PLAN ("\t\t\t<repeat>\r\n\t\t\t\t<!-- rest -->\r\n\t\t\t\t<wait/>\r\n\t\t\t</repeat>\r\n"));
  g_assert_false (temper_edit_move (change, &plan, &repeat, 0));
  g_assert_true (temper_edit_remove (change, &repeat));
  g_assert_cmpstr (temper_edit_text (change), ==, PLAN (""));
}

#define CAST(NAME)                                                                                 \
  "<scenario><agent name='" NAME "' speed='max(1, " NAME                                           \
  ".x)'/><agent name='b' speed='hears(max, " NAME ")'/>"                                           \
  "<agent name='c' speed='max.x'><belief name='max' value='" NAME                                  \
  "'/></agent><at time='1'><set path='" NAME ".x' to='1'/></at></scenario>"

static void
test_references_follow_a_new_name (void)
{
  g_autoptr (TemperEdit) change = temper_edit_new (CAST ("Max"));

  g_assert_true (temper_edit_rename (
      change, &(TemperAddress){ { { TEMPER_ELEMENT_AGENT, "max" } }, 1 }, "Rex"));
  g_assert_cmpstr (temper_edit_text (change), ==, CAST ("Rex"));
}

#define HERD(NAME)                                                                                 \
  "<scenario><agent name='" NAME "' kind='dog' count='3'/><agent name='" NAME                      \
  "2' speed='distance(" NAME "3)'/></scenario>"

static void
test_members_follow_their_group (void)
{
  g_autoptr (TemperEdit) change = temper_edit_new (HERD ("dog"));

  g_assert_true (temper_edit_rename (
      change, &(TemperAddress){ { { TEMPER_ELEMENT_AGENT, "dog" } }, 1 }, "pup"));
  g_assert_cmpstr (temper_edit_text (change), ==, HERD ("pup"));
}

#define ROUND(NAME)                                                                                \
  "<scenario><place name='" NAME                                                                   \
  "'/><place name='b'/><agent name='c'><plan goal='g'><patrol route='b, " NAME                     \
  ", b'/></plan></agent></scenario>"

static void
test_routes_follow_a_place (void)
{
  g_autoptr (TemperEdit) change = temper_edit_new (ROUND ("gate"));

  g_assert_true (temper_edit_rename (
      change, &(TemperAddress){ { { TEMPER_ELEMENT_PLACE, "gate" } }, 1 }, "door"));
  g_assert_cmpstr (temper_edit_text (change), ==, ROUND ("door"));
}

#define CATCHING(NAME)                                                                             \
  "<scenario><kind name='" NAME "'/><agent name='a' kind='" NAME "'><emotion name='e' per='" NAME  \
  "'/><contagion name='e' from='" NAME "'/><goal name='g' each='" NAME "'/></agent></scenario>"

static void
test_references_follow_a_kind (void)
{
  g_autoptr (TemperEdit) change = temper_edit_new (CATCHING ("ewe"));

  g_assert_true (temper_edit_rename (
      change, &(TemperAddress){ { { TEMPER_ELEMENT_KIND, "ewe" } }, 1 }, "ram"));
  g_assert_cmpstr (temper_edit_text (change), ==, CATCHING ("ram"));
}

#define SMOKY(NAME)                                                                                \
  "<scenario><scent name='" NAME                                                                   \
  "'/><object name='smoke'/><measure name='m' peak='smoke.x'/></scenario>"

static void
test_a_thing_does_not_follow_its_namesake (void)
{
  g_autoptr (TemperEdit) change = temper_edit_new (SMOKY ("smoke"));

  g_assert_true (temper_edit_rename (
      change, &(TemperAddress){ { { TEMPER_ELEMENT_SCENT, "smoke" } }, 1 }, "fog"));
  g_assert_cmpstr (temper_edit_text (change), ==, SMOKY ("fog"));
}

static void
test_a_change_passes_over_one_that_is_off (void)
{
  const char *text =
      "<scenario><agent name='a'/><at time='1'><set path='a.speed' to='2' enabled='no'/></at></scenario>";
  g_autoptr (TestRun) before = test_run_new (text);
  g_autoptr (TemperEdit) change = temper_edit_new (text);

  g_assert_true (temper_timeline_set (change, before->model, 10, "a.speed", "3"));

  g_autoptr (TestRun) after = test_run_new (temper_edit_text (change));
  test_run_to (after, 1);
  assert_reads (after, "a.speed", 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/only-the-value-changes", test_only_the_value_changes);
  g_test_add_func ("/edit/attributes-come-and-go", test_attributes_come_and_go);
  g_test_add_func ("/edit/new-elements-follow-the-layout", test_new_elements_follow_the_layout);
  g_test_add_func ("/edit/a-built-in-kind-is-extended", test_a_built_in_kind_is_extended);
  g_test_add_func ("/edit/text-stays-text", test_text_stays_text);
  g_test_add_func ("/edit/malformed-text-is-left-alone", test_malformed_text_is_left_alone);
  g_test_add_func ("/edit/steps-move-with-their-comments", test_steps_move_with_their_comments);
  g_test_add_func ("/edit/references-follow-a-new-name", test_references_follow_a_new_name);
  g_test_add_func ("/edit/members-follow-their-group", test_members_follow_their_group);
  g_test_add_func ("/edit/routes-follow-a-place", test_routes_follow_a_place);
  g_test_add_func ("/edit/references-follow-a-kind", test_references_follow_a_kind);
  g_test_add_func ("/edit/a-thing-does-not-follow-its-namesake",
                   test_a_thing_does_not_follow_its_namesake);
  g_test_add_func ("/edit/a-change-passes-over-one-that-is-off",
                   test_a_change_passes_over_one_that_is_off);
  return g_test_run ();
}
