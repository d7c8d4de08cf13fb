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

static const char *
kind_name_of (const TemperModel *model, const TemperThing *thing)
{
  const TemperKind *group = group_of (model, thing);
  const int kind = group ? group->parent : thing->kind;

  return kind != TEMPER_NONE ? model->kinds[kind].name : NULL;
}

static void
compare_kinds (TemperDiffer *self, const char *owner, const TemperThing *first,
               const TemperThing *second)
{
  const char *const kinds[] = { kind_name_of (self->models[0], first),
                                kind_name_of (self->models[1], second) };
  g_autofree char *path = g_strconcat (owner, ".kind", NULL);

  if (g_strcmp0 (kinds[0], kinds[1]) != 0)
    temper_differ_add_setting (self, path, kinds[0], kinds[1]);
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
  compare_kinds (self, name, first, second);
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

/* What one time does to one path, in each run. */
typedef struct {
  char *name;
  char *values[2];
} Entry;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_free (entry->name);
  g_free (entry->values[0]);
  g_free (entry->values[1]);
  g_free (entry);
}

static char *
name_entry (const TemperNode *node, const char *time)
{
  g_autoptr (GString) path = g_string_new (temper_node_text (node, TEMPER_SETTING_AGENT));

  for (int i = 0; i < node->n_attributes; i++) {
    const TemperAttribute *attribute = &node->attributes[i];
    if (temper_setting_info (attribute->setting)->type == TEMPER_TYPE_REFERENCE ||
        attribute->setting == TEMPER_SETTING_PATH)
      g_string_append_printf (path, "%s%s", path->len > 0 ? "." : "", attribute->text);
  }
  if (node->element == TEMPER_ELEMENT_SET)
    return g_strdup_printf (C_ ("a setting, from a time on", "%s from %s"), path->str, time);
  return g_strdup_printf (node->element == TEMPER_ELEMENT_STIR ? _ ("%s, stirred at %s")
                                                               : _ ("%s, steered at %s"),
                          path->str, time);
}

/* A later <set> has the last word, but stirs add up. */
static void
take_value (char **value, const TemperNode *node)
{
  g_autofree char *earlier = *value;
  const bool is_stir = node->element == TEMPER_ELEMENT_STIR;
  const char *text =
      temper_node_text (node, is_stir                               ? TEMPER_SETTING_AMOUNT
                              : node->element == TEMPER_ELEMENT_SET ? TEMPER_SETTING_NEW_VALUE
                                                                    : TEMPER_SETTING_STEER_HEADING);

  *value = earlier && is_stir ? g_strconcat (earlier, " + ", text, NULL) : g_strdup (text);
}

/* Entries are keyed by the exact time, which the words may round. */
static void
gather_entries (TemperDiffer *self, int side, const TemperNode *at, GPtrArray *entries,
                GHashTable *by_key)
{
  const double seconds = temper_node_number (at, TEMPER_SETTING_TIME);
  g_autofree char *time = self->word_time (self->models[side], seconds);

  for (int i = 0; i < at->n_children; i++) {
    if (!temper_node_is_enabled (at->children[i]))
      continue;

    g_autofree char *key = name_entry (at->children[i], temper_digits (seconds).text);
    Entry *entry = g_hash_table_lookup (by_key, key);
    if (!entry) {
      entry = g_new0 (Entry, 1);
      entry->name = name_entry (at->children[i], time);
      g_ptr_array_add (entries, entry);
      g_hash_table_insert (by_key, g_steal_pointer (&key), entry);
    }
    take_value (&entry->values[side], at->children[i]);
  }
}

static void
compare_entries (TemperDiffer *self, const TemperNode *const roots[2])
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (entry_free);
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int side = 0; side < 2; side++)
    for (int i = 0; i < roots[side]->n_children; i++)
      if (roots[side]->children[i]->element == TEMPER_ELEMENT_AT &&
          temper_node_is_enabled (roots[side]->children[i]))
        gather_entries (self, side, roots[side]->children[i], entries, by_key);
  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = entries->pdata[i];
    if (g_strcmp0 (entry->values[0], entry->values[1]) != 0)
      temper_differ_add_setting (self, entry->name, entry->values[0], entry->values[1]);
  }
}

GPtrArray *
temper_differences (const TemperModel *const models[2], const char *const names[2],
                    TemperTimeFunc word_time, guint most)
{
  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  const TemperNode *const roots[] = {
    temper_node_read (arena, models[0]->sources->pdata[0], ignored),
    temper_node_read (arena, models[1]->sources->pdata[0], ignored),
  };
  TemperDiffer self = { models, names, word_time, g_ptr_array_new_with_free_func (difference_free),
                        most };

  if (models[0]->seed != models[1]->seed)
    temper_differ_add_setting (&self, "seed", temper_digits ((double)models[0]->seed).text,
                               temper_digits ((double)models[1]->seed).text);
  compare_casts (&self);
  compare_entries (&self, roots);
  temper_differ_compare_nodes (&self, "", NULL, roots[0], roots[1]);
  g_ptr_array_set_size (self.found, (int)MIN (self.found->len, most));
  return self.found;
}
