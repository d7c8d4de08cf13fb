/* Moving and removing goals, plans and steps. */

#include "scenario/outline-edit.h"

#include "base/i18n.h"
#include "scenario/adopt.h"

/* An "else" stays last. */
static int
last_position (const TemperItem *parent)
{
  const int count = parent->n_children;

  return count - (count > 0 && temper_item_is (parent->children[count - 1], TEMPER_IN (ELSE)));
}

/* A motive that heads its plan stays there. */
static int
first_position (const TemperItem *parent)
{
  return parent->n_children > 0 && temper_item_is (parent->children[0], TEMPER_IN (MOTIVE));
}

/* A plan has at most one. */
static TemperGap
gap_for_motive (const TemperItem *plan)
{
  return temper_item_is (plan, TEMPER_IN (PLAN)) &&
                 !temper_node_child (plan->node, TEMPER_IN (MOTIVE), NULL)
             ? (TemperGap){ plan, 0 }
             : (TemperGap){ 0 };
}

static TemperGap
gap_at_end (const TemperItem *parent)
{
  return (TemperGap){ parent, last_position (parent) };
}

TemperGap
temper_gap_for_new (const TemperItem *item, TemperElement element)
{
  if (item && !item->parent && item->n_children > 0)
    item = item->children[0];
  if (item && element == TEMPER_ELEMENT_MOTIVE)
    return gap_for_motive (temper_item_top (item));

  TemperGap gap = item ? gap_at_end (item) : (TemperGap){ 0 };

  while (gap.parent && !temper_item_accepts (gap.parent, element))
    gap = (TemperGap){ gap.parent->parent, gap.parent->position + 1 };
  if (gap.parent && element == TEMPER_ELEMENT_ELSE)
    return last_position (gap.parent) == gap.parent->n_children ? gap_at_end (gap.parent)
                                                                : (TemperGap){ 0 };
  return gap;
}

bool
temper_gap_takes (TemperGap gap, const TemperItem *item)
{
  for (const TemperItem *above = gap.parent; above; above = above->parent)
    if (above == item)
      return false;
  return gap.parent && temper_item_accepts (gap.parent, item->node->element) &&
         !temper_item_is (item, TEMPER_IN (ELSE) | TEMPER_IN (MOTIVE)) &&
         gap.position >= first_position (gap.parent) && gap.position <= last_position (gap.parent);
}

static TemperGap
gap_inside_neighbour (const TemperItem *item)
{
  TemperItem *const *siblings = item->parent->children;
  const int at = item->position;

  if (at > 0 && temper_gap_takes (gap_at_end (siblings[at - 1]), item))
    return gap_at_end (siblings[at - 1]);
  return (TemperGap){ at + 1 < item->parent->n_children ? siblings[at + 1] : NULL, 0 };
}

static TemperGap
gap_outside (const TemperItem *item)
{
  const TemperItem *block = item->parent;

  if (temper_item_is (block, TEMPER_IN (ELSE) | TEMPER_IN (OPTION)))
    block = block->parent;
  return (TemperGap){ block->parent, block->position + 1 };
}

TemperGap
temper_gap_for_shift (const TemperItem *item, TemperShift shift)
{
  if (!item || !item->parent)
    return (TemperGap){ 0 };

  const TemperGap gaps[] = {
    [TEMPER_SHIFT_EARLIER] = { item->parent, item->position - 1 },
    [TEMPER_SHIFT_LATER] = { item->parent, item->position + 2 },
    [TEMPER_SHIFT_OUT] = gap_outside (item),
    [TEMPER_SHIFT_IN] = gap_inside_neighbour (item),
  };
  return temper_gap_takes (gaps[shift], item) ? gaps[shift] : (TemperGap){ 0 };
}

static bool
refuse (TemperRevision *self, const char *reason)
{
  self->refusal = reason;
  return false;
}

static bool
can_change (TemperRevision *self, const TemperItem *top)
{
  return top->provenance != TEMPER_PROVENANCE_FIXED ||
         refuse (
             self,
             _ ("This plan has no name and belongs to a kind in another file, so it can be changed only there."));
}

bool
temper_revision_set (TemperRevision *self, const TemperItem *item, TemperSetting setting,
                     const char *value)
{
  TemperAddress address = temper_item_address (item);

  address.setting = setting;
  return temper_edit_set (self->edit, &address, value);
}

/* Sees to it that the steps of the item's plan are written where its address leads. */
static bool
take_over (TemperRevision *self, const TemperItem *item)
{
  const TemperItem *plan = temper_item_top (item);
  const TemperAddress address = temper_item_address (plan);

  return can_change (self, plan) && temper_edit_adopt (self->edit, self->outline->model, &address);
}

static bool
can_leave (TemperRevision *self, const TemperItem *step)
{
  const TemperItem *plan = step->parent;

  return !plan->kind || plan->provenance == TEMPER_PROVENANCE_SHARED || plan->n_children > 1 ||
         refuse (
             self,
             _ ("Without steps, this plan would inherit those of its kind again. Add another step first, or delete the whole plan."));
}

static TemperBookmark
bookmark_of_gap (TemperGap gap)
{
  TemperBookmark bookmark = temper_item_bookmark (gap.parent);

  bookmark.path[bookmark.depth++] = gap.position;
  return bookmark;
}

bool
temper_revision_insert (TemperRevision *self, TemperGap gap, const char *fragment)
{
  if (!gap.parent || !take_over (self, gap.parent))
    return false;

  const TemperAddress address = temper_item_address (gap.parent);
  self->result = bookmark_of_gap (gap);
  return temper_edit_insert (self->edit, &address, gap.position, fragment);
}

/* Taking a step away moves up whatever followed it, which may be the way to the gap. */
static TemperBookmark
bookmark_after_move (const TemperItem *step, TemperGap gap)
{
  TemperBookmark bookmark = bookmark_of_gap (gap);
  int level = bookmark.depth - 1;

  for (const TemperItem *above = gap.parent; level >= 0; above = above->parent, level--)
    if (above == step->parent && bookmark.path[level] > step->position)
      bookmark.path[level]--;
  return bookmark;
}

static bool
move_step (TemperRevision *self, const TemperItem *step, TemperGap gap)
{
  const TemperAddress from = temper_item_address (step);
  const TemperAddress to = temper_item_address (gap.parent);
  const bool stays_in_plan = temper_item_top (step) == temper_item_top (gap.parent);

  self->result = bookmark_after_move (step, gap);
  return (stays_in_plan || can_leave (self, step)) && take_over (self, step) &&
         take_over (self, gap.parent) && temper_edit_move (self->edit, &from, &to, gap.position);
}

bool
temper_revision_move (TemperRevision *self, const TemperItem *item, TemperGap gap)
{
  if (!temper_gap_takes (gap, item) ||
      (gap.parent == item->parent &&
       (gap.position == item->position || gap.position == item->position + 1)))
    return false;
  self->result = temper_item_bookmark (item);
  return temper_item_is (item, TEMPER_IN (PLAN))
             ? can_change (self, item) && temper_revision_move_plan (self, item, gap)
             : move_step (self, item, gap);
}

bool
temper_revision_remove (TemperRevision *self, const TemperItem *item)
{
  const TemperAddress address = temper_item_address (item);
  bool has_changed = false;

  self->result = temper_item_bookmark (item);
  if (item != temper_item_top (item))
    return can_leave (self, item) && take_over (self, item) &&
           temper_edit_remove (self->edit, &address);
  if (item->kind && item->provenance != TEMPER_PROVENANCE_SHARED)
    return can_change (self, item) &&
           temper_revision_set (self, item, TEMPER_SETTING_ENABLED, "false");
  if (item->parent)
    self->result = bookmark_of_gap ((TemperGap){ item->parent, item->position });

  /* From the last, since plans without names are found by counting. */
  const TemperBookmark result = self->result;
  for (int i = item->parent ? 0 : item->n_children; i > 0; i--)
    has_changed |= temper_revision_remove (self, item->children[i - 1]);
  self->result = result;
  return temper_edit_remove (self->edit, &address) || has_changed;
}

bool
temper_revision_revert (TemperRevision *self, const TemperItem *item)
{
  const TemperItem *top = temper_item_top (item);
  const TemperAddress address = temper_item_address (top);

  self->result = temper_item_bookmark (top);
  return top->provenance == TEMPER_PROVENANCE_CHANGED && temper_edit_remove (self->edit, &address);
}
