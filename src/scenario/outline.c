#include "scenario/outline.h"

#include "base/names.h"

#define TOPS (TEMPER_IN (GOAL) | TEMPER_IN (PLAN))

typedef struct {
  TemperOutline *outline;
  GHashTable *roots;   /* by source */
  GHashTable *indices; /* of plans and steps, plus one, by where their text starts */
  const TemperNode *own;
  int first_kind; /* that the owner inherits from */
} Builder;

static char *
text_at (TemperPlace place)
{
  return place.source->text + place.offset;
}

static const TemperNode *
root_of (Builder *self, const TemperSource *source)
{
  TemperNode *root = g_hash_table_lookup (self->roots, source);

  if (!root) {
    g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
    root = temper_node_read (self->outline->arena, source, ignored);
    g_hash_table_insert (self->roots, (gpointer)source, root);
  }
  return root;
}

/* With nth, if it is wanted, as in a crumb. */
static const TemperNode *
child_at (const TemperNode *parent, TemperPlace place, int *nth)
{
  int counts[TEMPER_N_ELEMENTS] = { 0 };

  for (int i = 0; parent && i < parent->n_children; i++) {
    const TemperNode *child = parent->children[i];
    if (nth)
      *nth = counts[child->element]++;
    if (text_at (child->place) == text_at (place))
      return child;
  }
  return NULL;
}

static void
find_owner (Builder *self)
{
  const TemperModel *model = self->outline->model;
  const TemperThing *thing = &model->things[self->outline->agent];
  const TemperNode *root = root_of (self, g_ptr_array_index (model->sources, 0));
  const TemperKind *kind = thing->kind != TEMPER_NONE ? &model->kinds[thing->kind] : NULL;

  self->own = temper_node_child (root, TEMPER_IN (AGENT), thing->key);
  self->first_kind = thing->kind;
  self->outline->owner = (TemperCrumb){ TEMPER_ELEMENT_AGENT, thing->name };
  if (!self->own && kind && kind->is_group) {
    self->own = child_at (root, kind->place, NULL);
    self->first_kind = kind->parent;
    self->outline->owner.name = kind->name;
  }
}

/* Whether the declaration has this goal or plan. */
static bool
declares (const TemperNode *declaration, TemperItem *item)
{
  const TemperNode *node = item->node;

  if (declaration && node->key)
    return temper_node_child (declaration, TEMPER_ONLY (node->element), node->key) != NULL;
  return child_at (declaration, node->place, &item->crumb.nth) != NULL;
}

static void
trace_provenance (Builder *self, TemperItem *item)
{
  const TemperModel *model = self->outline->model;

  item->home = self->outline->owner;
  item->crumb = (TemperCrumb){ item->node->element, temper_node_name (item->node) };
  for (int i = self->first_kind; i != TEMPER_NONE; i = model->kinds[i].parent) {
    const TemperKind *kind = &model->kinds[i];
    const TemperNode *declaration =
        child_at (root_of (self, kind->place.source), kind->place, NULL);
    if (!declares (declaration, item))
      continue;

    item->kind = kind->name;
    if (item->node->key) {
      item->provenance =
          declares (self->own, item) ? TEMPER_PROVENANCE_CHANGED : TEMPER_PROVENANCE_INHERITED;
      return;
    }
    item->home = (TemperCrumb){ declaration->element, kind->name };
    item->provenance = kind->place.source == g_ptr_array_index (model->sources, 0)
                           ? TEMPER_PROVENANCE_SHARED
                           : TEMPER_PROVENANCE_FIXED;
    return;
  }
  declares (self->own, item);
}

static TemperItem *
add_item (Builder *self, TemperItem *parent, const TemperNode *node)
{
  TemperOutline *outline = self->outline;
  TemperItem *item = TEMPER_NEW (outline->arena, TemperItem, 1);

  *item = (TemperItem){
    .node = node,
    .parent = parent,
    .position = parent ? parent->n_children : outline->n_goals,
    .number = outline->n_items,
    .index = GPOINTER_TO_INT (g_hash_table_lookup (self->indices, text_at (node->place))) - 1,
  };
  *TEMPER_APPEND (outline->arena, outline->items, outline->n_items) = item;
  if (parent)
    *TEMPER_APPEND (outline->arena, parent->children, parent->n_children) = item;
  else
    *TEMPER_APPEND (outline->arena, outline->goals, outline->n_goals) = item;
  if (temper_item_is (item, TOPS))
    trace_provenance (self, item);
  for (int i = 0; i < node->n_children; i++)
    add_item (self, item, node->children[i]);
  return item;
}

/* A goal that only plans name has no element, so it is given one. */
static const TemperNode *
node_of_goal (const TemperOutline *outline, const TemperPart *part)
{
  g_autofree char *key = temper_name_fold (part->name);
  TemperNode *node = temper_node_child (outline->blueprint->declaration, TEMPER_IN (GOAL), key);

  if (node)
    return node;
  node = temper_node_new (outline->arena, TEMPER_ELEMENT_GOAL, part->place);
  node->key = temper_arena_strdup (outline->arena, key);
  temper_node_put (node, outline->arena,
                   &(TemperAttribute){ .text = part->name, .setting = TEMPER_SETTING_NAME });
  return node;
}

static void
add_goal (Builder *self, int index)
{
  const TemperBlueprint *blueprint = self->outline->blueprint;
  TemperItem *goal =
      add_item (self, NULL, node_of_goal (self->outline, blueprint->goals[index].part));

  goal->index = goal->nth = index;
  for (int i = 0, nth = 0; i < blueprint->declaration->n_children; i++) {
    const TemperNode *node = blueprint->declaration->children[i];
    if (node->element != TEMPER_ELEMENT_PLAN)
      continue;

    const char *aim = temper_node_text (node, TEMPER_SETTING_GOAL);
    g_autofree char *key = aim ? temper_name_fold (aim) : NULL;
    if (g_strcmp0 (key, goal->node->key) == 0)
      add_item (self, goal, node)->nth = nth;
    nth++;
  }
}

TemperOutline *
temper_outline_new (const TemperModel *model, TemperThingId agent)
{
  if (!model || !temper_model_is_agent (model, agent))
    return NULL;

  const TemperBlueprint *blueprint = model->things[agent].blueprint;
  TemperOutline *self = g_new (TemperOutline, 1);
  g_autoptr (GHashTable) roots = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);
  Builder builder = { self, roots, indices };

  *self = (TemperOutline){ temper_model_ref ((TemperModel *)model), temper_arena_new (), blueprint,
                           agent };
  for (int i = 0; i < blueprint->n_plans; i++)
    g_hash_table_insert (indices, text_at (blueprint->plans[i].part->place),
                         GINT_TO_POINTER (i + 1));
  for (int i = 0; i < blueprint->n_steps; i++)
    g_hash_table_insert (indices, text_at (blueprint->steps[i].part->place),
                         GINT_TO_POINTER (i + 1));
  find_owner (&builder);
  for (int i = 0; i < blueprint->n_goals; i++)
    add_goal (&builder, i);
  return self;
}

void
temper_outline_free (TemperOutline *self)
{
  temper_arena_free (self->arena);
  temper_model_unref (self->model);
  g_free (self);
}

const TemperItem *
temper_outline_find (const TemperOutline *self, const TemperBookmark *bookmark)
{
  g_autofree char *key = temper_name_fold (bookmark->name);
  const TemperItem *found = NULL;

  for (int i = 0; i < self->n_items; i++) {
    const TemperItem *item = self->items[i];
    if (item->node->element != bookmark->element)
      continue;
    if (g_strcmp0 (item->node->key, key) == 0) {
      found = item;
      break;
    }
    found = item->nth == bookmark->nth ? item : found;
  }
  if (!found)
    return self->n_items > 0 ? self->items[0] : NULL;
  for (int i = 0; i < bookmark->depth && found->n_children > 0; i++)
    found = found->children[MIN (bookmark->path[i], found->n_children - 1)];
  return found;
}

TemperBookmark
temper_item_bookmark (const TemperItem *self)
{
  if (temper_item_is (self, TOPS)) {
    TemperBookmark top = { .element = self->node->element, .nth = self->nth };
    g_strlcpy (top.name, self->crumb.name ? self->crumb.name : "", sizeof top.name);
    return top;
  }

  TemperBookmark bookmark = temper_item_bookmark (self->parent);
  bookmark.path[bookmark.depth++] = self->position;
  return bookmark;
}

TemperAddress
temper_item_address (const TemperItem *self)
{
  if (temper_item_is (self, TOPS))
    return (TemperAddress){ { self->home, self->crumb }, 2 };

  const TemperAddress above = temper_item_address (self->parent);
  TemperAddress address = temper_address_of_child (&above, self->parent->node, self->position);

  /* A step is found by counting, so that its address outlasts a change of its name. */
  address.crumbs[address.n_crumbs - 1].name = NULL;
  return address;
}

const TemperItem *
temper_item_top (const TemperItem *self)
{
  while (!temper_item_is (self, TOPS))
    self = self->parent;
  return self;
}

bool
temper_item_accepts (const TemperItem *self, TemperElement element)
{
  if (temper_item_is (self, TEMPER_IN (GOAL)))
    return element == TEMPER_ELEMENT_PLAN;
  return self && temper_element_in (element, temper_element_info (self->node->element)->children);
}
