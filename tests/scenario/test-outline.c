#include <string.h>

#include "engine/stacks.h"
#include "scenario/departures.h"
#include "scenario/outline-edit.h"
#include "scenario/wording.h"
#include "support/support.h"

#define KIND                                                                                       \
  "<kind name='pet'><goal name='g'/>"                                                              \
  "<plan name='a' goal='g'><wait/><if when='true'><jump/><else><fail/></else></if></plan>"         \
  "<plan name='b' goal='g'><wander/></plan><plan name='c' goal='g'><flock/></plan></kind>"
#define PET "<scenario>" KIND "<agent name='A' kind='pet'/></scenario>"
#define FIRST_PLAN "a[wait, if true[jump, otherwise[give up this plan]]]"

/* A text that is changed again and again, as in the window. */
typedef struct {
  TemperOutline *outline;
  TemperRevision revision;
} Desk;

static void
desk_clear (Desk *self)
{
  g_clear_pointer (&self->outline, temper_outline_free);
  g_clear_pointer (&self->revision.edit, temper_edit_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, desk_clear)

static Desk
desk_of (const char *text)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text (
      "test.xml", text, &(TemperLoadOptions){ .keeps_declarations = true }, diagnostics);
  TemperOutline *outline = temper_outline_new (model, 0);

  if (!outline)
    g_error ("%s%s", temper_diagnostics_to_text (diagnostics), text);
  return (Desk){ outline, { outline, temper_edit_new (text) } };
}

/* Loads what a revision has made, and gives the item that it points to. */
static const TemperItem *
settle (Desk *self, bool is_made)
{
  g_autofree char *text = g_strdup (temper_edit_text (self->revision.edit));
  const TemperBookmark result = self->revision.result;

  g_assert_true (is_made);
  desk_clear (self);
  *self = desk_of (text);
  return temper_outline_find (self->outline, &result);
}

static char *
title_of (const Desk *self, const TemperItem *item)
{
  g_auto (TemperWording) wording = temper_wording_of (self->outline->model, item->node);

  return g_steal_pointer (&wording.title);
}

static const TemperItem *
titled (const Desk *self, const char *wanted)
{
  for (int i = 0; i < self->outline->n_items; i++) {
    g_autofree char *title = title_of (self, self->outline->items[i]);
    if (g_str_equal (title, wanted) && self->outline->items[i]->index != TEMPER_NONE)
      return self->outline->items[i];
  }
  g_error ("nothing is called %s", wanted);
}

/* Leaves out what is switched off. */
static void
sketch (const Desk *self, const TemperItem *item, GString *out)
{
  g_autofree char *title = title_of (self, item);
  int count = 0;

  g_string_append (out, title);
  for (int i = 0; i < item->n_children; i++)
    if (item->children[i]->index != TEMPER_NONE)
      sketch (self, item->children[i], g_string_append (out, count++ > 0 ? ", " : "["));
  g_string_append (out, count > 0 ? "]" : "");
}

static void
assert_sketch (const Desk *self, const TemperItem *item, const char *expected)
{
  g_autoptr (GString) out = g_string_new (NULL);

  sketch (self, item, out);
  g_assert_cmpstr (out->str, ==, expected);
}

static const TemperItem *
shift (Desk *self, const TemperItem *item, TemperShift way)
{
  return settle (self,
                 temper_revision_move (&self->revision, item, temper_gap_for_shift (item, way)));
}

static void
test_copy_and_revert (void)
{
  g_auto (Desk) desk = desk_of (PET);
  const TemperItem *item = titled (&desk, "b");

  g_assert_cmpint (item->provenance, ==, TEMPER_PROVENANCE_INHERITED);
  g_assert_cmpstr (item->kind, ==, "pet");
  g_assert_false (temper_revision_remove (&desk.revision, item->children[0]));
  g_assert_nonnull (desk.revision.refusal);

  item = settle (&desk, temper_revision_duplicate (&desk.revision, item->children[0]));
  assert_sketch (&desk, desk.outline->goals[0], "g[" FIRST_PLAN ", b[wander, wander], c[flock]]");
  g_assert_cmpint (item->position, ==, 1);
  g_assert_cmpint (item->parent->provenance, ==, TEMPER_PROVENANCE_CHANGED);
  g_assert_nonnull (strstr (temper_edit_text (desk.revision.edit), KIND));

  item = settle (&desk, temper_revision_revert (&desk.revision, item));
  assert_sketch (&desk, item, "b[wander]");
  g_assert_cmpint (item->provenance, ==, TEMPER_PROVENANCE_INHERITED);

  item = settle (&desk, temper_revision_remove (&desk.revision, item));
  assert_sketch (&desk, item->parent, "g[" FIRST_PLAN ", c[flock]]");
}

static void
test_nesting (void)
{
  g_auto (Desk) desk = desk_of (PET);
  const TemperItem *item = shift (&desk, titled (&desk, "wait"), TEMPER_SHIFT_IN);

  assert_sketch (&desk, item->parent, "if true[wait, jump, otherwise[give up this plan]]");
  item = shift (&desk, item, TEMPER_SHIFT_LATER);
  g_assert_null (temper_gap_for_shift (item, TEMPER_SHIFT_LATER).parent);
  item = shift (&desk, item, TEMPER_SHIFT_IN);
  assert_sketch (&desk, item->parent, "otherwise[wait, give up this plan]");
  item = shift (&desk, item, TEMPER_SHIFT_OUT);
  assert_sketch (&desk, item->parent, "a[if true[jump, otherwise[give up this plan]], wait]");
  item = settle (
      &desk, temper_revision_move (&desk.revision, item, (TemperGap){ titled (&desk, "c"), 0 }));
  assert_sketch (&desk, item->parent, "c[wait, flock]");
}

static void
test_order_of_plans (void)
{
  g_auto (Desk) desk = desk_of (PET);
  const TemperItem *item = shift (&desk, titled (&desk, "c"), TEMPER_SHIFT_EARLIER);

  assert_sketch (&desk, item->parent, "g[" FIRST_PLAN ", c[flock], b[wander]]");
  item = shift (&desk, item, TEMPER_SHIFT_EARLIER);
  assert_sketch (&desk, item->parent, "g[c[flock], " FIRST_PLAN ", b[wander]]");
  item =
      settle (&desk, temper_revision_move (&desk.revision, item,
                                           (TemperGap){ item->parent, item->parent->n_children }));
  assert_sketch (&desk, item->parent, "g[" FIRST_PLAN ", b[wander], c[flock]]");
}

static void
test_unnamed_plan_of_a_kind (void)
{
  g_auto (Desk) desk = desk_of ("<scenario><kind name='k'><plan goal='g'><wait/></plan>"
                                "<plan goal='g'><jump/></plan></kind>"
                                "<agent name='A' kind='k'/></scenario>");
  const TemperItem *item =
      settle (&desk, temper_revision_duplicate (&desk.revision, titled (&desk, "jump")));

  g_assert_cmpint (item->parent->provenance, ==, TEMPER_PROVENANCE_SHARED);
  item = shift (&desk, item->parent, TEMPER_SHIFT_EARLIER);
  g_assert_cmpint (item->position, ==, 0);
  assert_sketch (&desk, item->parent, "g[unnamed plan[jump, jump], unnamed plan[wait]]");
  g_assert_nonnull (strstr (temper_edit_text (desk.revision.edit), "<agent name='A' kind='k'/>"));
}

static void
test_attributes_of_other_tools (void)
{
  g_auto (Desk) desk = desk_of (
      "<scenario><agent name='A'><plan name='p' goal='g' xml:lang='en'><say text='x' xml:lang='en'/></plan></agent></scenario>");
  g_autoptr (GPtrArray) departures = temper_departures (desk.outline->model, 10);
  const TemperItem *item =
      settle (&desk, temper_revision_duplicate (&desk.revision, titled (&desk, "say “x”")));

  item = settle (&desk, temper_revision_duplicate (&desk.revision, item->parent));
  assert_sketch (&desk, item, "p 2[say “x”, say “x”]");
  g_assert_cmpstr (((TemperDeparture *)departures->pdata[departures->len - 1])->value, ==,
                   "say text=\"x\"");
}

static void
test_every_step_loads (void)
{
  static const char *const texts[] = {
    "<scenario><agent name='A'/></scenario>",
    "<scenario><agent name='A' kind='dog' count='3'/><object name='o'/></scenario>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_auto (Desk) desk = desk_of (texts[i]);
    const TemperItem *item = settle (&desk, temper_revision_add_goal (&desk.revision, "2 <b>!"));

    assert_sketch (&desk, item->parent, "2 <b>![plan to goal2 b]");
    for (TemperElement element = 0; element < TEMPER_N_ELEMENTS; element++) {
      if (!temper_element_in (element, TEMPER_STEPS))
        continue;
      item = settle (&desk, temper_revision_add_step (&desk.revision,
                                                      temper_gap_for_new (item, element), element));
      g_assert_cmpint (item->node->element, ==, element);
    }

    const int count = desk.outline->n_goals;
    settle (&desk, temper_revision_remove (&desk.revision, temper_item_top (item)->parent));
    g_assert_cmpint (desk.outline->n_goals, ==, count - 1);
  }
}

static void
assert_wording (const Desk *desk, const TemperItem *item, const char *title, const char *detail)
{
  g_auto (TemperWording) wording = temper_wording_of (desk->outline->model, item->node);

  g_assert_cmpstr (wording.title, ==, title);
  g_assert_cmpstr (wording.detail, ==, detail);
}

static void
test_a_motive_heads_its_plan (void)
{
  g_auto (Desk) desk = desk_of (PET);
  const TemperItem *item = titled (&desk, "jump");

  item = settle (&desk, temper_revision_add_step (&desk.revision,
                                                  temper_gap_for_new (item, TEMPER_ELEMENT_MOTIVE),
                                                  TEMPER_ELEMENT_MOTIVE));
  assert_wording (&desk, item, "driven by achievement", "");
  g_assert_cmpint (item->position, ==, 0);
  g_assert_nonnull (desk.outline->blueprint->plans[item->parent->index].motive);
  g_assert_null (temper_gap_for_new (item, TEMPER_ELEMENT_MOTIVE).parent);
  g_assert_null (temper_gap_for_shift (item, TEMPER_SHIFT_LATER).parent);
  g_assert_null (temper_gap_for_shift (item->parent->children[1], TEMPER_SHIFT_EARLIER).parent);
  g_assert_false (temper_revision_duplicate (&desk.revision, item));
  g_assert_cmpint (temper_gap_for_new (item, TEMPER_ELEMENT_WAIT).position, ==, 1);
}

static void
test_a_contest_finds_an_opponent_and_follows_its_name (void)
{
  g_auto (Desk) desk = desk_of (
      "<scenario><agent name='A'><body/><goal name='g' layer='emotional'/>"
      "<plan name='own' goal='g' supports='0.5*thirst hunger' undermines='urination'><void at='B'/></plan></agent>"
      "<agent name='B'><plan name='idle' goal='h'/><plan name='order' goal='h'><motive primary='play'/></plan></agent></scenario>");
  const TemperItem *item = titled (&desk, "empty its bladder at B");

  assert_wording (&desk, item->parent, "own", "eases 0.5 × thirst + hunger, worsens urination");
  assert_wording (&desk, item->parent->parent, "g", "in the emotional layer");
  item = settle (&desk, temper_revision_add_step (&desk.revision,
                                                  temper_gap_for_new (item, TEMPER_ELEMENT_CONTEST),
                                                  TEMPER_ELEMENT_CONTEST));
  assert_wording (&desk, item, "win a contest against B.plan.order", "");
  desk.revision.result = temper_item_bookmark (item);
  item = settle (&desk, temper_edit_rename (
                            desk.revision.edit,
                            &(TemperAddress){ { { TEMPER_ELEMENT_AGENT, "B" } }, 1 }, "Chief"));
  assert_wording (&desk, item, "win a contest against Chief.plan.order", "");
}

static void
test_moves_land_where_they_say (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_auto (Desk) desk = desk_of ("<scenario>" KIND "<agent name='A' kind='pet'>"
                                "<plan goal='g'><repeat><say text='x'/></repeat></plan>"
                                "<plan goal='h'><parallel><sound name='y'/></parallel></plan>"
                                "</agent></scenario>");

  for (int n_moves = 0; n_moves < 150;) {
    TemperItem *const *items = desk.outline->items;
    const TemperItem *item = items[g_rand_int_range (random, 0, desk.outline->n_items)];
    const TemperItem *parent = items[g_rand_int_range (random, 0, desk.outline->n_items)];
    const TemperGap gap = { parent, g_rand_int_range (random, 0, parent->n_children + 1) };
    g_autoptr (GString) before = g_string_new (NULL);

    if (item->index == TEMPER_NONE || parent->index == TEMPER_NONE ||
        !temper_revision_move (&desk.revision, item, gap)) {
      const TemperSource *source = desk.outline->model->sources->pdata[0];
      temper_edit_free (desk.revision.edit);
      desk.revision.edit = temper_edit_new (source->text);
      continue;
    }
    sketch (&desk, item, before);
    item = settle (&desk, true);
    assert_sketch (&desk, item, before->str);
    n_moves++;
  }
}

static void
test_wording (void)
{
  g_auto (Desk) desk = desk_of (
      "<scenario><object name='bowl' kind='bowl'/><agent name='A'><emotion name='fear'/><plan goal='g'>"
      "<move to='bowl' for='3' until='not fear.on or distance(bowl) below 2'/>"
      "</plan></agent></scenario>");
  g_auto (TemperWording) wording =
      temper_wording_of (desk.outline->model, titled (&desk, "move to bowl")->node);

  g_assert_cmpstr (wording.detail, ==,
                   "for 3 seconds, until fear is off or distance to bowl is below 2");
}

static void
test_strands (void)
{
  g_autoptr (TestRun) run =
      test_run_new ("<scenario><agent name='A'><goal name='g'/>"
                    "<plan goal='g'><parallel><wait/><achieve goal='h'/></parallel></plan>"
                    "<plan goal='h'><wander/></plan></agent></scenario>");
  g_autoptr (GArray) strands = temper_sim_strands (run->sim, 0);
  const TemperStep *steps = run->model->things[0].blueprint->steps;
  TemperElementSet running = 0;

  for (guint i = 0; i < strands->len; i++)
    running |= TEMPER_ONLY (steps[g_array_index (strands, TemperStrand, i).step].element);
  g_assert_true (running == (TEMPER_IN (PARALLEL) | TEMPER_IN (WAIT) | TEMPER_IN (ACHIEVE) |
                             TEMPER_IN (WANDER)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/outline/copy-and-revert", test_copy_and_revert);
  g_test_add_func ("/outline/nesting", test_nesting);
  g_test_add_func ("/outline/order-of-plans", test_order_of_plans);
  g_test_add_func ("/outline/unnamed-plan-of-a-kind", test_unnamed_plan_of_a_kind);
  g_test_add_func ("/outline/every-step-loads", test_every_step_loads);
  g_test_add_func ("/outline/attributes-of-other-tools", test_attributes_of_other_tools);
  g_test_add_func ("/outline/wording", test_wording);
  g_test_add_func ("/outline/a-motive-heads-its-plan", test_a_motive_heads_its_plan);
  g_test_add_func ("/outline/a-contest-finds-an-opponent-and-follows-its-name",
                   test_a_contest_finds_an_opponent_and_follows_its_name);
  g_test_add_func ("/outline/strands", test_strands);
  g_test_add_func ("/outline/moves-land-where-they-say", test_moves_land_where_they_say);
  return g_test_run ();
}
