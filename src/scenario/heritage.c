#include "scenario/heritage.h"

#include "scenario/merge.h"

struct TemperHeritage {
  TemperModel *model;
  TemperEdit *text;
  TemperArena *arena;
  TemperDiagnostics *ignored;
  GHashTable *roots;        /* by source */
  GHashTable *merged;       /* by the text's own node */
  const TemperNode **kinds; /* filled in when first needed */
};

TemperHeritage *
temper_heritage_new (const TemperModel *model, const char *text)
{
  TemperHeritage *self = g_rc_box_new (TemperHeritage);

  *self = (TemperHeritage){ temper_model_ref ((TemperModel *)model),
                            temper_edit_new (text),
                            temper_arena_new (),
                            temper_diagnostics_new (),
                            g_hash_table_new (NULL, NULL),
                            g_hash_table_new (NULL, NULL) };
  self->kinds = TEMPER_NEW (self->arena, const TemperNode *, model->n_kinds);
  return self;
}

TemperHeritage *
temper_heritage_ref (TemperHeritage *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  TemperHeritage *self = data;

  temper_diagnostics_free (self->ignored);
  g_hash_table_unref (self->roots);
  g_hash_table_unref (self->merged);
  temper_arena_free (self->arena);
  temper_edit_free (self->text);
  temper_model_unref (self->model);
}

void
temper_heritage_unref (TemperHeritage *self)
{
  g_rc_box_release_full (self, clear);
}

const TemperModel *
temper_heritage_model (const TemperHeritage *self)
{
  return self->model;
}

const char *
temper_heritage_text (const TemperHeritage *self)
{
  return temper_edit_text (self->text);
}

static const TemperNode *
root_of (TemperHeritage *self, const TemperSource *source)
{
  TemperNode *root = g_hash_table_lookup (self->roots, source);

  if (!root) {
    root = temper_node_read (self->arena, source, self->ignored);
    g_hash_table_insert (self->roots, (gpointer)source, root);
  }
  return root;
}

static const TemperNode *
declared_at (TemperHeritage *self, TemperPlace place)
{
  const TemperNode *root = root_of (self, place.source);

  for (int i = 0; root && i < root->n_children; i++)
    if (root->children[i]->place.offset == place.offset)
      return root->children[i];
  return NULL;
}

/* What names a kind does not pass to those that are of it. */
static const TemperNode *
bequest_of (TemperHeritage *self, int kind)
{
  const TemperNode *whole = temper_heritage_kind (self, kind);
  TemperNode *rest = temper_node_new (self->arena, TEMPER_ELEMENT_KIND, (TemperPlace){ 0 });

  if (!whole)
    return rest;
  rest->children = whole->children;
  rest->n_children = whole->n_children;
  for (int i = 0; i < whole->n_attributes; i++) {
    const TemperSetting setting = whole->attributes[i].setting;
    if (setting != TEMPER_SETTING_NAME && setting != TEMPER_SETTING_LABEL &&
        setting != TEMPER_SETTING_EXTENDS && setting != TEMPER_SETTING_COUNT)
      temper_node_put (rest, self->arena, &whole->attributes[i]);
  }
  return rest;
}

static const TemperNode *
lay_over (TemperHeritage *self, int kind, const TemperNode *node, int origin)
{
  TemperNode *copy = temper_node_copy (self->arena, node);

  temper_node_set_origin (copy, origin);
  return temper_node_merge (self->arena, bequest_of (self, kind), copy, self->ignored);
}

const TemperNode *
temper_heritage_kind (TemperHeritage *self, int kind)
{
  if (kind == TEMPER_NONE)
    return NULL;
  if (!self->kinds[kind]) {
    const TemperKind *info = &self->model->kinds[kind];
    const TemperNode *node = declared_at (self, info->place);
    self->kinds[kind] = node ? lay_over (self, info->parent, node, kind) : NULL;
  }
  return self->kinds[kind];
}

static const TemperNode *
own_top (TemperHeritage *self, const TemperAddress *address)
{
  return temper_edit_find (self->text, &(TemperAddress){ { address->crumbs[0] }, 1 });
}

static bool
starts_at_thing (const TemperAddress *address)
{
  return address->n_crumbs > 0 && address->crumbs[0].name &&
         temper_element_in (address->crumbs[0].element, TEMPER_OWNERS);
}

static int
parent_of (TemperHeritage *self, const TemperAddress *address)
{
  const TemperModel *model = self->model;
  const TemperCrumb *top = &address->crumbs[0];
  const TemperNode *own = own_top (self, address);

  if (top->element == TEMPER_ELEMENT_KIND) {
    const int kind = temper_model_find_kind (model, top->name);
    return own && kind != TEMPER_NONE ? model->kinds[kind].parent : kind;
  }

  const TemperThingId thing = temper_model_find_thing (model, top->name);
  const int kind = thing != TEMPER_NONE ? model->things[thing].kind : TEMPER_NONE;
  const char *named = own ? temper_node_text (own, TEMPER_SETTING_KIND) : NULL;
  if (kind != TEMPER_NONE && model->kinds[kind].is_group)
    return kind;
  return named ? temper_model_find_kind (model, named) : TEMPER_NONE;
}

const TemperNode *
temper_heritage_own (TemperHeritage *self, const TemperAddress *address)
{
  return temper_edit_find (self->text, address);
}

const TemperNode *
temper_heritage_inherited (TemperHeritage *self, const TemperAddress *address)
{
  const int kind = starts_at_thing (address) ? parent_of (self, address) : TEMPER_NONE;

  return kind != TEMPER_NONE ? temper_address_follow (address, 1, bequest_of (self, kind)) : NULL;
}

static const TemperNode *
merged_once (TemperHeritage *self, int kind, const TemperNode *own)
{
  const TemperNode *merged = g_hash_table_lookup (self->merged, own);

  if (!merged) {
    merged = lay_over (self, kind, own, TEMPER_ORIGIN_OWN);
    g_hash_table_insert (self->merged, (gpointer)own, (gpointer)merged);
  }
  return merged;
}

/* Only what has an identity is merged. The rest is counted as the text has it. */
static bool
can_inherit (const TemperAddress *address)
{
  return starts_at_thing (address) &&
         (address->n_crumbs == 1 || address->crumbs[1].name ||
          temper_element_in (address->crumbs[1].element, TEMPER_SINGLES));
}

/* The text's scent over those of its name in the libraries, which follow it among the sources. */
static const TemperNode *
merged_scent (TemperHeritage *self, const TemperAddress *address)
{
  const GPtrArray *sources = self->model->sources;
  TemperNode *merged = NULL;

  for (guint i = 1; i <= sources->len; i++) {
    const TemperNode *root =
        i < sources->len ? root_of (self, sources->pdata[i]) : temper_edit_root (self->text);
    const TemperNode *found = root ? temper_address_follow (address, 0, root) : NULL;
    TemperNode *layer = found ? temper_node_copy (self->arena, found) : NULL;
    if (!layer)
      continue;
    temper_node_set_origin (layer, i < sources->len ? TEMPER_ORIGIN_DEFAULT : TEMPER_ORIGIN_OWN);
    merged = merged ? temper_node_merge (self->arena, merged, layer, self->ignored) : layer;
  }
  return merged;
}

const TemperNode *
temper_heritage_merged (TemperHeritage *self, const TemperAddress *address)
{
  if (address->n_crumbs == 1 && address->crumbs[0].element == TEMPER_ELEMENT_SCENT)
    return merged_scent (self, address);

  const TemperNode *top = can_inherit (address) ? own_top (self, address) : NULL;

  if (top)
    return temper_address_follow (address, 1, merged_once (self, parent_of (self, address), top));

  const TemperNode *own = temper_heritage_own (self, address);
  if (own)
    temper_node_set_origin ((TemperNode *)own, TEMPER_ORIGIN_OWN);
  return own ? own : temper_heritage_inherited (self, address);
}
