#include "scenario/lineage.h"

#include <string.h>

#include "base/i18n.h"
#include "scenario/merge.h"

/* A small file could otherwise ask for a large kind so many times that memory runs out. */
enum { MOST_COPIED_MB = 64, ELEMENT_SIZE = 32 };

typedef struct {
  const TemperNode *own, *merged;
  const TemperBlueprint *shared[2]; /* for objects, for agents */
  int shadowed;                     /* the built-in kind whose name this one takes */
  bool is_linked, is_extended;
  gint64 own_size;
} Entry;

struct TemperLineage {
  TemperLoader *loader;
  Entry *entries; /* no kind at all, then one for each of the model's */
  gint64 copied;
};

static Entry *
entry_of (const TemperLineage *self, int kind)
{
  return &self->entries[kind + 1];
}

/* About as many bytes as it would take to write out. */
static gint64
size_of (const TemperNode *node)
{
  gint64 size = ELEMENT_SIZE;

  for (int i = 0; i < node->n_attributes; i++)
    size += node->attributes[i].text ? (gint64)strlen (node->attributes[i].text) : 0;
  for (int i = 0; i < node->n_children; i++)
    size += size_of (node->children[i]);
  return size;
}

bool
temper_lineage_reserve (TemperLineage *self, int kind, const TemperNode *node)
{
  self->copied += size_of (node) + entry_of (self, TEMPER_NONE)->own_size;
  for (; kind != TEMPER_NONE; kind = self->loader->model->kinds[kind].parent)
    self->copied += entry_of (self, kind)->own_size;
  if (self->copied <= (gint64)MOST_COPIED_MB * 1024 * 1024)
    return true;
  temper_loader_complain (
      self->loader, node->place.source->is_built_in ? self->loader->root->place : node->place,
      _ ("Each declaration with settings of its own gets a copy of its kind, and here the copies pass %d MB, which is the limit. Give those that are alike one kind, or a “count”."),
      MOST_COPIED_MB);
  return false;
}

/* The few built-in rules cost little, and a crowd of plain agents should not pay for them. */
static gint64
size_of_standing_rules (const TemperNode *standing)
{
  gint64 size = 0;

  for (int i = 0; i < standing->n_children; i++)
    if (!standing->children[i]->place.source->is_built_in)
      size += size_of (standing->children[i]);
  return size;
}

static TemperKindSample
sample_of (const TemperNode *kind)
{
  const TemperElementSet of_agents = ~temper_element_info (TEMPER_ELEMENT_OBJECT)->children;
  const TemperNode *look = temper_node_child (kind, TEMPER_IN (LOOK), NULL);
  const TemperAttribute *shape = look ? temper_node_get (look, TEMPER_SETTING_SHAPE) : NULL;
  const TemperAttribute *colour = look ? temper_node_get (look, TEMPER_SETTING_COLOUR) : NULL;

  return (TemperKindSample){ .is_agent = temper_node_child (kind, of_agents, NULL) != NULL,
                             .has_look = shape != NULL,
                             .shape = shape ? (TemperShape)shape->number : TEMPER_SHAPE_BOX,
                             .colour = colour ? (int)colour->number : TEMPER_NONE };
}

static int
add_kind (TemperLineage *self, TemperNode *node, int parent, int namesake)
{
  TemperModel *model = self->loader->model;
  const int kind = model->n_kinds;
  const Entry entry = { .own = node, .shadowed = namesake, .own_size = size_of (node) };
  char *key = temper_arena_strdup (model->arena, node->key);

  model->kinds[model->n_kinds++] = (TemperKind){
    .name = temper_loader_keep (self->loader, temper_node_name (node)),
    .key = key,
    .parent = parent,
    .own = sample_of (node),
    .place = node->place,
    .is_group = node->element != TEMPER_ELEMENT_KIND,
    .yields_name = node->yields_name,
  };
  if (entry.shadowed == TEMPER_NONE || node->element == TEMPER_ELEMENT_KIND ||
      (model->kinds[entry.shadowed].yields_name &&
       !temper_model_kind_is_a (model, parent, entry.shadowed)))
    g_hash_table_insert (model->kind_by_key, key, GINT_TO_POINTER (kind + 1));
  if (!node->place.source->is_built_in)
    temper_node_set_origin (node, kind);
  temper_arena_note_indexed (model->arena);
  *entry_of (self, kind) = entry;
  return kind;
}

static void
add_named_kind (TemperLineage *self, TemperNode *node)
{
  const int earlier = temper_model_find_kind (self->loader->model, node->key);
  const TemperPlace first =
      earlier != TEMPER_NONE ? entry_of (self, earlier)->own->place : (TemperPlace){ 0 };

  if (first.source && !first.source->is_built_in)
    temper_loader_complain (
        self->loader, node->place,
        _ ("Duplicate kind “%s”: %s declares it on line %d. Rename one, or extend it."),
        temper_node_name (node), first.source->path, temper_place_line (first));
  else
    add_kind (self, node, TEMPER_NONE, earlier);
}

/* A built-in kind extends a built-in one, whatever the file has shadowed. */
static int
find_parent (const TemperLineage *self, int kind)
{
  const Entry *entry = entry_of (self, kind);
  const int parent = temper_loader_kind (self->loader, entry->own, TEMPER_SETTING_EXTENDS);
  const int shadowed = parent != TEMPER_NONE ? entry_of (self, parent)->shadowed : TEMPER_NONE;

  return shadowed != TEMPER_NONE && (parent == kind || entry->own->place.source->is_built_in)
             ? shadowed
             : parent;
}

/* Linked only when asked for, so that a file full of bad chains is refused at its first few. */
static int
parent_of (TemperLineage *self, int kind)
{
  int *parent = &self->loader->model->kinds[kind].parent;

  if (!entry_of (self, kind)->is_linked) {
    *parent = find_parent (self, kind);
    entry_of (self, kind)->is_linked = true;
    entry_of (self, *parent)->is_extended = true;
  }
  return *parent;
}

static void
break_bad_ancestry (TemperLineage *self, int kind)
{
  TemperKind *kinds = self->loader->model->kinds;
  const TemperPlace place = entry_of (self, kind)->own->place;
  int ancestor = parent_of (self, kind);

  for (int depth = 1; ancestor != TEMPER_NONE && ancestor != kind && depth < TEMPER_MOST_NESTING;
       depth++)
    ancestor = parent_of (self, ancestor);
  if (ancestor == TEMPER_NONE)
    return;
  if (ancestor == kind)
    temper_loader_complain (
        self->loader, place,
        _ ("The kind “%s” extends itself, in a cycle through “%s”. Remove one “extends”."),
        kinds[kind].name, kinds[kinds[kind].parent].name);
  else
    temper_loader_complain (
        self->loader, place,
        _ ("The kind “%s” extends a cycle, or a chain of over %d kinds, which is the limit."),
        kinds[kind].name, TEMPER_MOST_NESTING);
  kinds[kind].parent = TEMPER_NONE;
}

/* Kinds and groups, or a few more. */
static gsize
count_kinds (const TemperLoader *loader)
{
  gsize count = loader->kinds->len;

  for (int i = 0; i < loader->root->n_children; i++)
    count += temper_node_has (loader->root->children[i], TEMPER_SETTING_COUNT);
  return count;
}

static bool
add_named_kinds (TemperLineage *self)
{
  TemperLoader *loader = self->loader;
  TemperModel *model = loader->model;

  for (guint i = 0; i < loader->kinds->len && temper_loader_can_go_on (loader); i++)
    add_named_kind (self, g_ptr_array_index (loader->kinds, i));
  for (int kind = 0; kind < model->n_kinds && temper_loader_can_go_on (loader); kind++)
    break_bad_ancestry (self, kind);
  for (int kind = 0; kind < model->n_kinds; kind++)
    if (!temper_loader_can_go_on (loader) ||
        !temper_lineage_reserve (self, model->kinds[kind].parent, entry_of (self, kind)->own))
      return false;
  return true;
}

TemperLineage *
temper_lineage_new (TemperLoader *loader)
{
  TemperModel *model = loader->model;
  const gsize count = count_kinds (loader);

  if (!temper_loader_has_room (loader, count * (sizeof (Entry) + sizeof (TemperKind))))
    return NULL;

  TemperLineage *self = TEMPER_NEW (loader->scratch, TemperLineage, 1);
  *self = (TemperLineage){ loader, TEMPER_NEW (loader->scratch, Entry, count + 1) };
  *entry_of (self, TEMPER_NONE) =
      (Entry){ .merged = loader->standing, .own_size = size_of_standing_rules (loader->standing) };
  model->kinds = TEMPER_NEW (model->arena, TemperKind, count);
  if (!add_named_kinds (self))
    return NULL;
  for (int kind = 0; kind < model->n_kinds; kind++)
    if (temper_loader_has_overrides (loader, model->kinds[kind].key))
      temper_lineage_merged (self, kind);
  return self;
}

int
temper_lineage_add_group (TemperLineage *self, TemperNode *node, int parent)
{
  return add_kind (self, node, parent, temper_model_find_kind (self->loader->model, node->key));
}

static TemperNode *
merge_over (TemperLineage *self, int kind, const TemperNode *own)
{
  return temper_node_merge (self->loader->scratch, temper_lineage_merged (self, kind), own,
                            self->loader->diagnostics);
}

const TemperNode *
temper_lineage_merged (TemperLineage *self, int kind)
{
  Entry *entry = entry_of (self, kind);

  if (!entry->merged) {
    const TemperKind *info = &self->loader->model->kinds[kind];
    TemperNode *merged = merge_over (self, info->parent, entry->own);
    const bool owns_name =
        info->is_group || temper_model_find_kind (self->loader->model, info->key) == kind;
    entry->merged =
        owns_name ? temper_loader_apply_overrides (self->loader, info->key, merged) : merged;
  }
  return entry->merged;
}

static int
declared_kind (const TemperLineage *self, int kind)
{
  const TemperKind *kinds = self->loader->model->kinds;

  return kind != TEMPER_NONE && kinds[kind].is_group ? kinds[kind].parent : kind;
}

const TemperBlueprint *
temper_lineage_shared (TemperLineage *self, int kind, bool is_agent, TemperPlace first_use)
{
  Entry *entry = entry_of (self, kind);

  if (!entry->shared[is_agent]) {
    TemperNode *node =
        temper_arena_copy (self->loader->scratch, temper_lineage_merged (self, kind), sizeof *node);
    node->place = first_use;
    entry->shared[is_agent] = temper_loader_declare (self->loader, node, is_agent,
                                                     declared_kind (self, kind), TEMPER_ERROR);
  }
  return entry->shared[is_agent];
}

const TemperBlueprint *
temper_lineage_extend (TemperLineage *self, int kind, const TemperNode **node)
{
  const TemperNode *own = *node;
  TemperNode *merged = merge_over (self, kind, own);

  *node = temper_loader_apply_overrides (self->loader, own->key, merged);
  return temper_loader_declare (self->loader, *node, own->element == TEMPER_ELEMENT_AGENT,
                                declared_kind (self, kind), TEMPER_ERROR);
}

void
temper_lineage_declare_unused (TemperLineage *self)
{
  TemperLoader *loader = self->loader;
  /* A library's kinds may speak of things that only its scenarios have. */
  const TemperSeverity severity =
      loader->root->element == TEMPER_ELEMENT_LIBRARY ? TEMPER_WARNING : TEMPER_ERROR;

  for (int kind = 0; kind < loader->model->n_kinds && temper_loader_can_go_on (loader); kind++) {
    const Entry *entry = entry_of (self, kind);
    if (loader->model->kinds[kind].n_things > 0 || entry->is_extended ||
        entry->own->place.source != loader->root->place.source)
      continue;

    const TemperNode *merged = temper_lineage_merged (self, kind);
    const bool is_agent =
        merged->element != TEMPER_ELEMENT_OBJECT && !temper_node_has (merged, TEMPER_SETTING_STOCK);
    temper_loader_declare (loader, merged, is_agent, declared_kind (self, kind), severity);
  }
}
