/* The order of plans. An agent's own come first, and inherited ones keep their kind's order, so
 * one that is to stand elsewhere is switched off and gives way to a copy. */

#include "base/i18n.h"
#include "scenario/merge.h"
#include "scenario/outline-edit.h"

/* Whether their order in the text is their order. */
static bool
is_written_with (const TemperItem *plan, const TemperItem *other)
{
  return temper_item_is (other, TEMPER_IN (PLAN)) && plan->kind == other->kind &&
         plan->provenance == other->provenance &&
         (!plan->kind || plan->provenance == TEMPER_PROVENANCE_SHARED);
}

/* Within the declaration that holds it. Without a plan to go before, it goes last. */
static bool
put_before (TemperRevision *self, const TemperAddress *plan, const TemperItem *next)
{
  const TemperAddress home = { { plan->crumbs[0] }, 1 };
  const TemperAddress address = next ? temper_item_address (next) : home;
  const TemperNode *parent = temper_edit_find (self->edit, &home);
  const TemperNode *follower = temper_edit_find (self->edit, &address);

  return parent &&
         temper_edit_move (self->edit, plan, &home, temper_node_position (parent, follower));
}

static bool
move_in_text (TemperRevision *self, const TemperItem *plan, const TemperItem *next, int n_copies)
{
  const TemperAddress address = temper_item_address (plan);

  self->result = temper_item_bookmark (plan);
  if (is_written_with (plan, next)) {
    self->result.nth = next->nth - (plan->nth < next->nth);
    return put_before (self, &address, next);
  }
  for (int i = 0; i < self->outline->n_items; i++)
    if (is_written_with (plan, self->outline->items[i]))
      self->result.nth = MAX (self->result.nth, self->outline->items[i]->nth);
  self->result.nth += n_copies;
  return put_before (self, &address, NULL);
}

static bool
replace_by_copy (TemperRevision *self, const TemperItem *plan)
{
  if (!plan->node->key) {
    self->refusal = _ ("An inherited plan without a name keeps its place. Give it a name first.");
    return false;
  }
  temper_revision_set (self, plan, TEMPER_SETTING_ENABLED, "false");
  return temper_revision_copy_plan (self, plan, true);
}

/* Copies the inherited plans that are to be tried before this one. TEMPER_NONE if it cannot. */
static int
copy_earlier (TemperRevision *self, const TemperItem *plan, TemperGap gap)
{
  int count = 0;

  for (int i = 0; i < gap.position; i++) {
    const TemperItem *earlier = gap.parent->children[i];
    if (earlier == plan || !earlier->kind || earlier->index == TEMPER_NONE)
      continue;
    if (!replace_by_copy (self, earlier))
      return TEMPER_NONE;
    count++;
  }
  return count;
}

static bool
put_copy_before (TemperRevision *self, const TemperItem *plan, const TemperItem *next)
{
  const TemperAddress copy = { { self->outline->owner, { TEMPER_ELEMENT_PLAN, self->result.name } },
                               2 };

  return replace_by_copy (self, plan) && (next->kind || put_before (self, &copy, next));
}

static bool
reorder (TemperRevision *self, const TemperItem *plan, TemperGap gap)
{
  const TemperItem *goal = gap.parent;
  const TemperItem *last = gap.position > 0 ? goal->children[gap.position - 1] : NULL;
  const TemperItem *next = gap.position < goal->n_children ? goal->children[gap.position] : NULL;
  const bool is_early_enough = !next || plan->nth < next->nth;

  if (is_early_enough && (!last || last->nth < plan->nth))
    return true;
  if (is_written_with (plan, is_early_enough ? last : next))
    return move_in_text (self, plan, next, 0);

  const int n_copies = copy_earlier (self, plan, gap);
  if (n_copies == TEMPER_NONE)
    return false;
  if (!plan->kind)
    return move_in_text (self, plan, NULL, n_copies);
  if (!is_early_enough)
    return put_copy_before (self, plan, next);
  self->result = temper_item_bookmark (plan);
  self->result.nth += n_copies;
  return true;
}

bool
temper_revision_move_plan (TemperRevision *self, const TemperItem *plan, TemperGap gap)
{
  TemperArena *arena = self->outline->arena;
  const char *goal = gap.parent->crumb.name;
  TemperItem moved = *plan;

  if (gap.parent == plan->parent)
    return reorder (self, plan, gap);

  /* A copy that reordering makes must be for the new goal too. */
  TemperNode *node = temper_node_copy (arena, plan->node);
  temper_node_put (node, arena, &(TemperAttribute){ .text = goal, .setting = TEMPER_SETTING_GOAL });
  moved.node = node;
  return temper_revision_set (self, plan, TEMPER_SETTING_GOAL, goal) && reorder (self, &moved, gap);
}
