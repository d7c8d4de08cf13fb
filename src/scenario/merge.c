#include "scenario/merge.h"

#include "base/i18n.h"
#include "scenario/body.h"

static TemperNode *
copy_without_content (TemperArena *arena, const TemperNode *node)
{
  TemperNode *copy = temper_arena_copy (arena, node, sizeof *node);

  copy->attributes = NULL;
  copy->children = NULL;
  copy->n_attributes = copy->n_children = 0;
  return copy;
}

static void
put_attributes (TemperArena *arena, TemperNode *node, const TemperNode *from)
{
  for (int i = 0; i < from->n_attributes; i++)
    temper_node_put (node, arena, &from->attributes[i]);
}

static void
add_child (TemperArena *arena, TemperNode *node, TemperNode *child)
{
  *TEMPER_APPEND (arena, node->children, node->n_children) = child;
}

TemperNode *
temper_node_copy (TemperArena *arena, const TemperNode *node)
{
  TemperNode *copy = copy_without_content (arena, node);

  put_attributes (arena, copy, node);
  for (int i = 0; i < node->n_children; i++)
    add_child (arena, copy, temper_node_copy (arena, node->children[i]));
  return copy;
}

static TemperNode *
merge_part (TemperArena *arena, const TemperNode *inherited, TemperNode *own,
            TemperDiagnostics *diagnostics)
{
  if (inherited->element != own->element) {
    temper_error_at (
        diagnostics, own->place,
        _ ("Duplicate name “%s”: it is inherited as <%s>. Use that element to change it, or choose another name."),
        temper_node_name (own), inherited->tag);
    return own;
  }
  if (own->element == TEMPER_ELEMENT_REPERTOIRE)
    return temper_repertoire_merge (arena, inherited, own, diagnostics);

  TemperNode *merged = copy_without_content (arena, own);
  const TemperNode *content = own->n_children > 0 ? own : inherited;
  merged->is_standing = inherited->is_standing &&
                        (own->is_standing || !temper_node_has (own, TEMPER_SETTING_RULE_EMOTION));
  put_attributes (arena, merged, inherited);
  put_attributes (arena, merged, own);
  for (int i = 0; i < content->n_children; i++)
    add_child (arena, merged, content->children[i]);
  return merged;
}

static GHashTable *
index_children (const TemperNode *node)
{
  GHashTable *positions = temper_identities_new ();

  for (int i = 0; i < node->n_children; i++)
    if (temper_node_has_identity (node->children[i]))
      g_hash_table_insert (positions, node->children[i], GINT_TO_POINTER (i + 1));
  return positions;
}

void
temper_node_warn_of_empty_switch (const TemperNode *node, TemperDiagnostics *diagnostics)
{
  if (node->key && !temper_node_is_enabled (node) && node->n_attributes == 2 &&
      node->n_children == 0 && !temper_element_in (node->element, TEMPER_GAUGES))
    temper_diagnostics_add (
        diagnostics, TEMPER_WARNING, node->place,
        _ ("No <%s> named “%s” is inherited, so this switches nothing off. Check the name."),
        node->tag, temper_node_name (node));
}

/* New plans go first, because an agent's own are tried before those it inherits. A changed plan
 * keeps its place. */
static void
merge_children (TemperArena *arena, TemperNode *merged, const TemperNode *inherited,
                const TemperNode *own, TemperDiagnostics *diagnostics)
{
  g_autoptr (GHashTable) positions = index_children (inherited);
  g_autoptr (GPtrArray) rest = g_ptr_array_new ();

  for (int i = 0; i < inherited->n_children; i++)
    g_ptr_array_add (rest, inherited->children[i]);
  for (int i = 0; i < own->n_children; i++) {
    TemperNode *child = own->children[i];
    const int position = GPOINTER_TO_INT (g_hash_table_lookup (positions, child)) - 1;

    if (position != TEMPER_NONE) {
      rest->pdata[position] = merge_part (arena, rest->pdata[position], child, diagnostics);
      continue;
    }
    temper_node_warn_of_empty_switch (child, diagnostics);
    if (child->element == TEMPER_ELEMENT_PLAN) {
      add_child (arena, merged, child);
      continue;
    }
    g_ptr_array_add (rest, child);

    /* The standing rules of all files come as one list, in which a name can come again. */
    if (child->key && child->is_standing)
      g_hash_table_insert (positions, child, GINT_TO_POINTER ((int)rest->len));
  }
  for (guint i = 0; i < rest->len; i++)
    add_child (arena, merged, rest->pdata[i]);
}

TemperNode *
temper_node_merge (TemperArena *arena, const TemperNode *inherited, const TemperNode *own,
                   TemperDiagnostics *diagnostics)
{
  TemperNode *merged = copy_without_content (arena, own);

  put_attributes (arena, merged, inherited);
  put_attributes (arena, merged, own);
  merge_children (arena, merged, inherited, own, diagnostics);
  temper_node_add_bodily_needs (arena, merged);
  return merged;
}
