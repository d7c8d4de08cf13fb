/* Pairs up the things and the <at> entries of two scenarios. */

#include "base/i18n.h"
#include "scenario/differences-parts.h"

static void
difference_free (gpointer data)
{
  TemperDifference *self = data;

  g_free (self->path);
  g_free (self->values[0]);
  g_free (self->values[1]);
  g_free (self->sentence);
  g_free (self);
}

static void
add (TemperDiffer *self, TemperDifference difference)
{
  g_ptr_array_add (self->found, g_memdup2 (&difference, sizeof difference));
}

void
temper_differ_add_setting (TemperDiffer *self, const char *path, const char *first,
                           const char *second)
{
  add (self, (TemperDifference){ g_strdup (path), { g_strdup (first), g_strdup (second) } });
}

void
temper_differ_add_sentence (TemperDiffer *self, char *sentence)
{
  add (self, (TemperDifference){ .sentence = sentence });
}

static const TemperKind *
group_of (const TemperModel *model, const TemperThing *thing)
{
  return thing->kind != TEMPER_NONE && model->kinds[thing->kind].is_group
             ? &model->kinds[thing->kind]
             : NULL;
}

static void
compare_number (TemperDiffer *self, const char *owner, const char *name, double first,
                double second)
{
  if (first == second || (isnan (first) && isnan (second)))
    return;

  g_autofree char *path = g_strconcat (owner, ".", name, NULL);
  temper_differ_add_setting (self, path, isnan (first) ? NULL : temper_digits (first).text,
                             isnan (second) ? NULL : temper_digits (second).text);
}

/* Whether the member has nothing of its own in either run, so that its group can speak for it. */
static bool
is_plain_member (const TemperModel *model, const TemperThing *thing)
{
  const TemperKind *group = group_of (model, thing);

  return group && g_strcmp0 (thing->blueprint->declaration->key, group->key) == 0;
}

static void
compare_thing (TemperDiffer *self, const TemperThing *first, const TemperThing *second,
               GHashTable *told)
{
  const bool is_plain =
      is_plain_member (self->models[0], first) && is_plain_member (self->models[1], second);
  const char *name = is_plain ? group_of (self->models[0], first)->name : first->name;

  if (!g_hash_table_add (told, (char *)name))
    return;
  compare_number (self, name, "x", first->x, second->x);
  compare_number (self, name, "y", first->y, second->y);
  compare_number (self, name, "heading", first->heading, second->heading);
  temper_differ_compare_nodes (self, name, first->blueprint, first->blueprint->declaration,
                               second->blueprint->declaration);
}

/* The members that one group has more than its namesake are one difference. */
static void
tell_of_lone (TemperDiffer *self, int side, const TemperThing *thing, GHashTable *told)
{
  const TemperKind *group = group_of (self->models[side], thing);
  const TemperModel *other = self->models[1 - side];
  const int namesake = group ? temper_model_find_kind (other, group->name) : TEMPER_NONE;
  int counts[2];

  if (group && !g_hash_table_add (told, (TemperKind *)group))
    return;
  if (!group || namesake == TEMPER_NONE || other->kinds[namesake].n_things == group->n_things) {
    temper_differ_add_sentence (self, g_strdup_printf (_ ("%s is only in %s."),
                                                       group ? group->name : thing->label,
                                                       self->names[side]));
    return;
  }
  counts[side] = group->n_things;
  counts[1 - side] = other->kinds[namesake].n_things;
  compare_number (self, group->name, "count", counts[0], counts[1]);
}

static void
compare_casts (TemperDiffer *self)
{
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);

  for (int side = 0; side < 2; side++) {
    const TemperModel *model = self->models[side];
    const TemperModel *other = self->models[1 - side];

    for (int i = 0; i < model->n_things && self->found->len < self->most; i++) {
      const TemperThing *thing = &model->things[model->in_file_order[i]];
      const int twin = GPOINTER_TO_INT (g_hash_table_lookup (other->thing_by_key, thing->key)) - 1;

      if (twin == TEMPER_NONE)
        tell_of_lone (self, side, thing, told);
      else if (side == 0)
        compare_thing (self, thing, &other->things[twin], told);
    }
  }
}

static char *
name_entry (const TemperNode *node, double seconds)
{
  const TemperDigits time = temper_digits_time (seconds, 1);
  g_autoptr (GString) path = g_string_new (temper_node_text (node, TEMPER_SETTING_AGENT));

  for (int i = 0; i < node->n_attributes; i++) {
    const TemperAttribute *attribute = &node->attributes[i];
    if (temper_setting_info (attribute->setting)->type == TEMPER_TYPE_REFERENCE ||
        attribute->setting == TEMPER_SETTING_PATH)
      g_string_append_printf (path, "%s%s", path->len > 0 ? "." : "", attribute->text);
  }
  if (node->element == TEMPER_ELEMENT_SET)
    return g_strdup_printf (_ ("%s from %s"), path->str, time.text);
  return g_strdup_printf (node->element == TEMPER_ELEMENT_STIR ? _ ("%s, stirred at %s")
                                                               : _ ("%s, steered at %s"),
                          path->str, time.text);
}

/* A later <set> has the last word, but stirs add up. */
static void
note_entry (GHashTable *values, GPtrArray *order, const TemperNode *node, double seconds)
{
  char *name = name_entry (node, seconds);
  const char *earlier = g_hash_table_lookup (values, name);
  const bool is_stir = node->element == TEMPER_ELEMENT_STIR;
  const char *value =
      temper_node_text (node, is_stir                               ? TEMPER_SETTING_AMOUNT
                              : node->element == TEMPER_ELEMENT_SET ? TEMPER_SETTING_NEW_VALUE
                                                                    : TEMPER_SETTING_STEER_HEADING);

  g_ptr_array_add (order, name);
  g_hash_table_insert (values, name,
                       earlier && is_stir ? g_strconcat (earlier, " + ", value, NULL)
                                          : g_strdup (value));
}

static GHashTable *
gather_entries (const TemperNode *root, GPtrArray *order)
{
  GHashTable *values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  for (int i = 0; i < root->n_children; i++) {
    const TemperNode *at = root->children[i];
    if (at->element != TEMPER_ELEMENT_AT || !temper_node_is_enabled (at))
      continue;
    for (int j = 0; j < at->n_children; j++)
      if (temper_node_is_enabled (at->children[j]))
        note_entry (values, order, at->children[j], temper_node_number (at, TEMPER_SETTING_TIME));
  }
  return values;
}

static void
compare_entries (TemperDiffer *self, const TemperNode *const roots[2])
{
  g_autoptr (GPtrArray) order = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) first = gather_entries (roots[0], order);
  g_autoptr (GHashTable) second = gather_entries (roots[1], order);

  for (guint i = 0; i < order->len; i++) {
    const char *name = order->pdata[i];
    const char *values[] = { g_hash_table_lookup (first, name),
                             g_hash_table_lookup (second, name) };

    if (g_strcmp0 (values[0], values[1]) != 0)
      temper_differ_add_setting (self, name, values[0], values[1]);
    g_hash_table_remove (first, name);
    g_hash_table_remove (second, name);
  }
}

GPtrArray *
temper_differences (const TemperModel *const models[2], const char *const names[2], guint most)
{
  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  const TemperNode *const roots[] = {
    temper_node_read (arena, models[0]->sources->pdata[0], ignored),
    temper_node_read (arena, models[1]->sources->pdata[0], ignored),
  };
  TemperDiffer self = { models, names, g_ptr_array_new_with_free_func (difference_free), most };

  if (models[0]->seed != models[1]->seed)
    temper_differ_add_setting (&self, "seed", temper_digits ((double)models[0]->seed).text,
                               temper_digits ((double)models[1]->seed).text);
  compare_casts (&self);
  compare_entries (&self, roots);
  temper_differ_compare_nodes (&self, "", NULL, roots[0], roots[1]);
  g_ptr_array_set_size (self.found, (int)MIN (self.found->len, most));
  return self.found;
}
