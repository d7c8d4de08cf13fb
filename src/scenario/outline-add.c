/* New goals, plans and steps, filled in so that the file still loads. */

#include <string.h>

#include "base/i18n.h"
#include "base/names.h"
#include "scenario/outline-edit.h"

enum { LONGEST_STEM = 40 };

/* Those that would otherwise never end. */
#define ENDLESS_STEPS                                                                              \
  (TEMPER_IN (WAIT) | TEMPER_IN (WANDER) | TEMPER_IN (FLEE) | TEMPER_IN (FOLLOW) |                 \
   TEMPER_IN (FLOCK) | TEMPER_IN (IMPROVISE) | TEMPER_IN (CONSUME))

static TemperNode *
new_node (TemperRevision *self, TemperElement element)
{
  return temper_node_new (self->outline->arena, element, (TemperPlace){ 0 });
}

/* The text is NULL for another tool's attribute, which is not copied. */
static void
give (TemperRevision *self, TemperNode *node, TemperSetting setting, const char *text)
{
  if (text)
    temper_node_put (node, self->outline->arena,
                     &(TemperAttribute){ .text = temper_arena_strdup (self->outline->arena, text),
                                         .setting = setting });
}

static bool
declare (TemperRevision *self, const TemperNode *node)
{
  const TemperAddress owner = { { self->outline->owner }, 1 };

  self->result = (TemperBookmark){ .element = node->element, .nth = TEMPER_NONE };
  g_strlcpy (self->result.name, temper_node_name (node), sizeof self->result.name);
  return temper_edit_append_copy (self->edit, &owner, node);
}

static bool
is_taken (TemperRevision *self, TemperElement element, const char *name)
{
  const TemperAddress address = { { self->outline->owner, { element, name } }, 2 };
  g_autofree char *key = temper_name_fold (name);

  for (int i = 0; i < self->outline->n_items; i++) {
    const TemperNode *node = self->outline->items[i]->node;
    if (node->element == element && g_strcmp0 (node->key, key) == 0)
      return true;
  }
  return temper_name_is_reserved (key) || temper_edit_find (self->edit, &address);
}

static char *
free_name (TemperRevision *self, TemperElement element, const char *words)
{
  g_autoptr (GString) stem = g_string_new (NULL);

  for (const char *at = words; *at && stem->len < LONGEST_STEM; at = g_utf8_next_char (at)) {
    if (g_unichar_isalnum (g_utf8_get_char (at)))
      g_string_append_unichar (stem, g_utf8_get_char (at));
    else if (stem->len > 0 && stem->str[stem->len - 1] != '_')
      g_string_append_c (stem, '_');
  }
  if (stem->len > 0 && stem->str[stem->len - 1] == '_')
    g_string_truncate (stem, stem->len - 1);
  if (!g_unichar_isalpha (g_utf8_get_char (stem->str)))
    g_string_prepend (stem, temper_element_name (element));

  char *name = g_strdup (stem->str);
  for (int number = 2; is_taken (self, element, name); number++) {
    g_free (name);
    name = g_strdup_printf ("%s_%d", stem->str, number);
  }
  return name;
}

static bool
add_plan_for (TemperRevision *self, const char *goal)
{
  g_autofree char *words = g_strconcat ("plan_to_", goal, NULL);
  g_autofree char *name = free_name (self, TEMPER_ELEMENT_PLAN, words);
  TemperNode *plan = new_node (self, TEMPER_ELEMENT_PLAN);

  give (self, plan, TEMPER_SETTING_PART_NAME, name);
  give (self, plan, TEMPER_SETTING_GOAL, goal);
  return declare (self, plan);
}

bool
temper_revision_add_plan (TemperRevision *self, const TemperItem *goal)
{
  return add_plan_for (self, goal->crumb.name);
}

bool
temper_revision_add_goal (TemperRevision *self, const char *words)
{
  g_autofree char *label = temper_text_strip (words);
  g_autofree char *name = free_name (self, TEMPER_ELEMENT_GOAL, label);
  g_autofree char *spaced = g_strdelimit (g_strdup (name), "_", ' ');
  TemperNode *goal = new_node (self, TEMPER_ELEMENT_GOAL);

  give (self, goal, TEMPER_SETTING_NAME, name);
  if (*label && !g_str_equal (label, spaced) && !g_str_equal (label, name))
    give (self, goal, TEMPER_SETTING_LABEL, label);
  return declare (self, goal) && add_plan_for (self, name);
}

bool
temper_revision_copy_plan (TemperRevision *self, const TemperItem *plan, bool keeps_title)
{
  const char *old = plan->crumb.name ? plan->crumb.name : "";
  g_autofree char *name = free_name (self, TEMPER_ELEMENT_PLAN, old);
  g_autofree char *spaced = g_strdelimit (g_strdup (old), "_", ' ');
  TemperNode *copy = new_node (self, TEMPER_ELEMENT_PLAN);

  give (self, copy, TEMPER_SETTING_PART_NAME, name);
  if (keeps_title)
    give (self, copy, TEMPER_SETTING_LABEL, spaced);
  for (int i = 0; i < plan->node->n_attributes; i++) {
    const TemperAttribute *attribute = &plan->node->attributes[i];
    if (attribute->setting != TEMPER_SETTING_PART_NAME &&
        (keeps_title || attribute->setting != TEMPER_SETTING_LABEL))
      give (self, copy, attribute->setting, attribute->text);
  }
  copy->children = plan->node->children;
  copy->n_children = plan->node->n_children;
  return declare (self, copy);
}

/* The steps of a plan must differ in name. */
static TemperNode *
copy_without_names (TemperRevision *self, const TemperNode *node)
{
  TemperNode *copy = new_node (self, node->element);

  for (int i = 0; i < node->n_attributes; i++)
    if (node->attributes[i].setting != TEMPER_SETTING_PART_NAME)
      give (self, copy, node->attributes[i].setting, node->attributes[i].text);
  for (int i = 0; i < node->n_children; i++)
    *TEMPER_APPEND (self->outline->arena, copy->children, copy->n_children) =
        copy_without_names (self, node->children[i]);
  return copy;
}

bool
temper_revision_duplicate (TemperRevision *self, const TemperItem *item)
{
  if (temper_item_is (item, TEMPER_IN (PLAN)))
    return temper_revision_copy_plan (self, item, false);
  if (temper_item_is (item, TEMPER_IN (GOAL) | TEMPER_IN (ELSE) | TEMPER_IN (MOTIVE)))
    return false;

  g_autofree char *fragment = temper_fragment_of (copy_without_names (self, item->node));
  return temper_revision_insert (self, (TemperGap){ item->parent, item->position + 1 }, fragment);
}

/* Something for a step to be done to: an object if there is one. */
static const char *
some_thing (const TemperOutline *outline)
{
  const TemperModel *model = outline->model;

  if (model->n_things > model->n_agents)
    return model->things[model->n_agents].name;
  return model->n_agents > 1 ? model->things[outline->agent == 0].name : "self";
}

static const char *
another_goal (const TemperOutline *outline, const TemperItem *block)
{
  const TemperItem *own = temper_item_top (block)->parent;

  return outline->goals[(own->position + 1) % outline->n_goals]->crumb.name;
}

/* The likeliest opponent is another agent's plan that has a motive. NULL if no plan has a name. */
static const char *
some_plan (const TemperOutline *outline)
{
  const TemperModel *model = outline->model;
  const char *path = NULL;
  int best = -1;

  for (TemperThingId agent = 0; agent < model->n_agents && best < 3; agent++) {
    const TemperBlueprint *blueprint = model->things[agent].blueprint;
    for (int i = 0; i < blueprint->n_plans; i++) {
      const TemperPlan *plan = &blueprint->plans[i];
      const int fitness = 2 * (agent != outline->agent) + (plan->motive != NULL);
      if (!plan->part->path || fitness <= best)
        continue;

      g_autofree char *whole = g_strconcat (model->things[agent].name, ".", plan->part->path, NULL);
      path = temper_arena_strdup (outline->arena, whole);
      best = fitness;
    }
  }
  return path;
}

static const char *
first_value (const TemperOutline *outline, TemperGap gap, TemperSetting setting)
{
  switch (setting) {
  case TEMPER_SETTING_GOAL:
    return another_goal (outline, gap.parent);
  case TEMPER_SETTING_AGAINST:
    return some_plan (outline);
  case TEMPER_SETTING_IF_WHEN:
    return "true";
  case TEMPER_SETTING_NEW_VALUE:
    return "1";
  case TEMPER_SETTING_TEXT:
    return "Hello!";
  case TEMPER_SETTING_BOUND_NAME:
    return "chosen";
  case TEMPER_SETTING_SOUND:
  case TEMPER_SETTING_MESSAGE:
    return "call";
  default:
    break;
  }
  switch (temper_setting_info (setting)->type) {
  case TEMPER_TYPE_NUMBER:
  case TEMPER_TYPE_FORMULA:
    return "0.5";
  case TEMPER_TYPE_INTEGER:
    return "1";
  case TEMPER_TYPE_CHOICE:
    return temper_setting_info (setting)->choices[0];
  default:
    return some_thing (outline);
  }
}

/* The agent's first belief or emotion. If it has none, it is given one. */
static const char *
some_member (TemperRevision *self, TemperElement element, const char *new_name)
{
  const TemperNode *known =
      temper_node_child (self->outline->blueprint->declaration, TEMPER_ONLY (element), NULL);
  TemperNode *member = new_node (self, element);

  if (known)
    return temper_node_name (known);
  give (self, member, TEMPER_SETTING_NAME, new_name);
  declare (self, member);
  return new_name;
}

/* What a step needs although the table calls it optional, since there are other ways to give it. */
static void
give_subject (TemperRevision *self, TemperNode *step)
{
  if (step->element == TEMPER_ELEMENT_MOVE)
    give (self, step, TEMPER_SETTING_DESTINATION, some_thing (self->outline));
  else if (step->element == TEMPER_ELEMENT_SET)
    give (self, step, TEMPER_SETTING_BELIEF, some_member (self, TEMPER_ELEMENT_BELIEF, "done"));
  else if (step->element == TEMPER_ELEMENT_STIR)
    give (self, step, TEMPER_SETTING_EMOTION, some_member (self, TEMPER_ELEMENT_EMOTION, "joy"));
  else if (step->element == TEMPER_ELEMENT_MOTIVE)
    give (self, step, TEMPER_SETTING_PRIMARY, temper_setting_name (TEMPER_SETTING_N_ACHIEVEMENT));
}

bool
temper_revision_add_step (TemperRevision *self, TemperGap gap, TemperElement element)
{
  TemperNode *step = new_node (self, element);

  if (!gap.parent)
    return false;
  if (element == TEMPER_ELEMENT_CONTEST && !some_plan (self->outline)) {
    self->refusal = _ ("A contest is against a plan, and no plan has a name yet. Name one first.");
    return false;
  }
  give_subject (self, step);
  for (const TemperSetting *setting = temper_settings_of (element); *setting; setting++)
    if (temper_setting_info (*setting)->is_required)
      give (self, step, *setting, first_value (self->outline, gap, *setting));
  if (temper_element_in (element, ENDLESS_STEPS))
    give (self, step, TEMPER_SETTING_FOR, "2s");
  if (element == TEMPER_ELEMENT_REPEAT)
    give (self, step, TEMPER_SETTING_TIMES, "3");

  g_autofree char *fragment = temper_fragment_of (step);
  return temper_revision_insert (self, gap, fragment);
}
