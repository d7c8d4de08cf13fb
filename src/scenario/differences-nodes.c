/* Compares two declarations attribute by attribute, and part by part. */

#include "base/i18n.h"
#include "model/path.h"
#include "scenario/differences-parts.h"

/* Compared elsewhere, or of no effect on a run. */
#define PASSED_OVER                                                                                \
  (TEMPER_OWNERS | TEMPER_IN (NOTES) | TEMPER_IN (INCLUDE) | TEMPER_IN (AT) | TEMPER_IN (EXPECT) | \
   TEMPER_IN (MEASURE) | TEMPER_IN (EXPERIMENT))

/* To leave one of these out is to take its defaults. */
#define IMPLIED                                                                                    \
  (TEMPER_IN (WORLD) | TEMPER_IN (WIND) | TEMPER_IN (LOOK) | TEMPER_IN (POSTURE) |                 \
   TEMPER_IN (SENSES) | TEMPER_IN (PROFILE))

typedef struct {
  TemperDiffer *differ;
  const char *owner;
  const TemperBlueprint *blueprint; /* of the first */
} Walk;

static void compare (const Walk *walk, const char *path, const TemperNode *const nodes[2]);

/* A thing that sets nothing else has its kind's declaration, which lacks these first ones. */
static bool
is_passed_over (TemperElement element, TemperSetting setting)
{
  if (setting == TEMPER_SETTING_X || setting == TEMPER_SETTING_Y ||
      setting == TEMPER_SETTING_HEADING || setting == TEMPER_SETTING_LABEL ||
      setting == TEMPER_SETTING_KIND || setting == TEMPER_SETTING_EXTENDS)
    return temper_element_in (element, TEMPER_OWNERS);
  return setting == TEMPER_SETTING_NAME || setting == TEMPER_SETTING_PART_NAME ||
         setting == TEMPER_SETTING_COUNT || setting == TEMPER_SETTING_SEED ||
         setting == TEMPER_SETTING_TITLE || setting == TEMPER_SETTING_VERSION;
}

char *
temper_differ_value_of (const TemperNode *node, TemperSetting setting)
{
  const TemperSettingInfo *info = temper_setting_info (setting);

  if (temper_node_get (node, setting))
    return g_strdup (temper_node_text (node, setting));
  if (info->choices)
    return g_strdup (info->choices[(int)fmax (info->fallback, 0)]);
  if (isnan (info->fallback))
    return NULL;
  if (info->type == TEMPER_TYPE_FLAG)
    return g_strdup (info->fallback != 0 ? "true" : "false");
  if (info->type == TEMPER_TYPE_CLOCK)
    return g_strdup (temper_digits_time (info->fallback / 60, 0).text);
  return g_strdup (temper_digits (info->fallback).text);
}

static void
compare_attributes (const Walk *walk, const char *path, const TemperNode *const nodes[2])
{
  for (const TemperSetting *setting = temper_settings_of (nodes[0]->element);
       *setting != TEMPER_SETTING_NONE; setting++) {
    if (is_passed_over (nodes[0]->element, *setting) ||
        temper_node_number (nodes[0], *setting) == temper_node_number (nodes[1], *setting))
      continue;

    g_autofree char *first = temper_differ_value_of (nodes[0], *setting);
    g_autofree char *second = temper_differ_value_of (nodes[1], *setting);
    g_autofree char *whole = temper_path_join (path, temper_setting_name (*setting));
    if (g_strcmp0 (first, second) != 0)
      temper_differ_add_setting (walk->differ, whole, first, second);
  }
}

static gboolean
stands_at (gpointer key, gpointer part, gpointer node)
{
  const TemperPlace *one = &((const TemperPart *)part)->place;
  const TemperPlace *other = &((const TemperNode *)node)->place;

  return one->source == other->source && one->offset == other->offset &&
         ((const TemperPart *)part)->element == ((const TemperNode *)node)->element;
}

/* What has no path is told by its parent's and its position, as in “Max.plan.run.flee[2]”. */
static char *
path_of_child (const Walk *walk, const char *path, const TemperNode *parent, int index)
{
  TemperNode *child = parent->children[index];
  const TemperPart *part =
      walk->blueprint ? g_hash_table_find (walk->blueprint->parts, stands_at, child) : NULL;
  const char *tag = temper_element_name (child->element);
  int nth = 0;
  int count = 0;

  if (part)
    return temper_path_join (walk->owner, part->path);
  for (int i = 0; i < parent->n_children; i++) {
    count += parent->children[i]->element == child->element;
    nth = i == index ? count : nth;
  }

  g_autofree char *word = count > 1 ? g_strdup_printf ("%s[%d]", tag, nth) : g_strdup (tag);
  return temper_path_join (path, child->key ? temper_node_name (child) : word);
}

static bool
is_step (const TemperNode *node)
{
  return temper_element_in (node->element, TEMPER_STEPS | TEMPER_IN (ELSE) | TEMPER_IN (OPTION));
}

/* By name; without one, the first that is left of its element, and for a plan of its goal. */
static int
find_counterpart (const TemperNode *child, const TemperNode *parent, const bool *is_taken)
{
  for (int i = 0; i < parent->n_children; i++) {
    const TemperNode *other = parent->children[i];
    if (!is_taken[i] && other->element == child->element &&
        g_strcmp0 (other->key, child->key) == 0 &&
        (child->key || g_strcmp0 (temper_node_text (other, TEMPER_SETTING_GOAL),
                                  temper_node_text (child, TEMPER_SETTING_GOAL)) == 0))
      return i;
  }
  return TEMPER_NONE;
}

static void
compare_child (const Walk *walk, const char *path, const TemperNode *parent, int index,
               const TemperNode *other)
{
  g_autofree char *child_path = path_of_child (walk, path, parent, index);

  compare (walk, child_path, (const TemperNode *const[]){ parent->children[index], other });
}

static void
tell_of_lone (const Walk *walk, const char *path, const TemperNode *node, int side)
{
  const char *tag = temper_element_name (node->element);
  const char *run = walk->differ->names[side];
  const char *owner = *path ? path : _ ("The scenario");
  g_autoptr (TemperArena) arena = temper_arena_new ();
  const TemperNode *blank = temper_node_new (arena, node->element, node->place);
  g_autofree char *own_path = temper_path_join (path, tag);

  if (temper_element_in (node->element, IMPLIED))
    compare (walk, own_path,
             (const TemperNode *const[]){ side == 0 ? node : blank, side == 0 ? blank : node });
  else if (node->key)
    temper_differ_add_sentence (walk->differ,
                                g_strdup_printf (_ ("%s has the %s “%s” only in %s."), owner, tag,
                                                 temper_node_name (node), run));
  else
    temper_differ_add_sentence (walk->differ,
                                g_strdup_printf (temper_element_in (node->element, TEMPER_SINGLES)
                                                     ? _ ("%s has its %s only in %s.")
                                                     : _ ("%s has one more %s in %s."),
                                                 owner, tag, run));
}

static bool
has_own_place (const TemperNode *child)
{
  return !is_step (child) && !temper_element_in (child->element, PASSED_OVER);
}

static void
compare_parts (const Walk *walk, const char *path, const TemperNode *const nodes[2])
{
  bool *is_taken = g_new0 (bool, nodes[1]->n_children + 1);
  int last_plan = TEMPER_NONE;
  bool is_reordered = false;

  for (int i = 0; i < nodes[0]->n_children; i++) {
    const TemperNode *child = nodes[0]->children[i];
    if (!has_own_place (child))
      continue;

    const int other = find_counterpart (child, nodes[1], is_taken);
    if (other == TEMPER_NONE) {
      tell_of_lone (walk, path, child, 0);
      continue;
    }
    is_taken[other] = true;
    compare_child (walk, path, nodes[0], i, nodes[1]->children[other]);
    is_reordered |= child->element == TEMPER_ELEMENT_PLAN && other < last_plan;
    last_plan = child->element == TEMPER_ELEMENT_PLAN ? other : last_plan;
  }
  for (int i = 0; i < nodes[1]->n_children; i++)
    if (!is_taken[i] && has_own_place (nodes[1]->children[i]))
      tell_of_lone (walk, path, nodes[1]->children[i], 1);
  if (is_reordered)
    temper_differ_add_sentence (walk->differ,
                                g_strdup_printf (_ ("%s has its plans in another order."), path));
  g_free (is_taken);
}

static int
next_step (const TemperNode *node, int index)
{
  while (index < node->n_children && !is_step (node->children[index]))
    index++;
  return index;
}

static char *
list_steps (const TemperNode *node)
{
  GString *list = g_string_new (NULL);

  for (int i = next_step (node, 0); i < node->n_children; i = next_step (node, i + 1))
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                            temper_element_name (node->children[i]->element));
  return g_string_free (list, FALSE);
}

/* Steps are known by their order, so they can be paired only where it is the same. */
static void
compare_steps (const Walk *walk, const char *path, const TemperNode *const nodes[2])
{
  g_autofree char *first = list_steps (nodes[0]);
  g_autofree char *second = list_steps (nodes[1]);

  if (!g_str_equal (first, second)) {
    temper_differ_add_sentence (
        walk->differ,
        g_strdup_printf (_ ("The steps of %s are “%s” in %s, but “%s” in %s."), path, first,
                         walk->differ->names[0], second, walk->differ->names[1]));
    return;
  }
  for (int i = next_step (nodes[0], 0), j = next_step (nodes[1], 0); i < nodes[0]->n_children;
       i = next_step (nodes[0], i + 1), j = next_step (nodes[1], j + 1))
    compare_child (walk, path, nodes[0], i, nodes[1]->children[j]);
}

static void
compare (const Walk *walk, const char *path, const TemperNode *const nodes[2])
{
  if (walk->differ->found->len >= walk->differ->most)
    return;
  if (g_strcmp0 (nodes[0]->text, nodes[1]->text) != 0)
    temper_differ_add_sentence (walk->differ,
                                g_strdup_printf (_ ("The content of %s differs."), path));
  compare_attributes (walk, path, nodes);
  compare_parts (walk, path, nodes);
  compare_steps (walk, path, nodes);
}

void
temper_differ_compare_nodes (TemperDiffer *self, const char *name, const TemperBlueprint *blueprint,
                             const TemperNode *first, const TemperNode *second)
{
  compare (&(Walk){ self, name, blueprint }, name, (const TemperNode *const[]){ first, second });
}
