/* Lays one <repertoire> over another by name, so that an agent restates only what it changes. */

#include "scenario/merge.h"

typedef struct {
  TemperNode *home;
  int position;
} Seat;

typedef struct {
  TemperArena *arena;
  TemperDiagnostics *diagnostics;
  TemperNode *root;
  GHashTable *seats; /* by identity */
  bool is_laying_own;
} Merger;

static void
add_child (const Merger *self, TemperNode *home, TemperNode *child)
{
  *TEMPER_APPEND (self->arena, home->children, home->n_children) = child;
  if (child->key)
    g_hash_table_insert (
        self->seats, child,
        temper_arena_copy (self->arena, &(Seat){ home, home->n_children - 1 }, sizeof (Seat)));
}

static TemperNode *
merge_attributes (const Merger *self, const TemperNode *inherited, const TemperNode *own)
{
  TemperNode under = *inherited;
  TemperNode over = *own;

  under.n_children = over.n_children = 0;
  return temper_node_merge (self->arena, &under, &over, self->diagnostics);
}

/* The groups are the merger's own copies, so they can be changed in place. */
static TemperNode *
lay_group (const Merger *self, TemperNode *home, const TemperNode *own)
{
  const Seat *seat = g_hash_table_lookup (self->seats, own);
  TemperNode *group =
      seat ? seat->home->children[seat->position] : merge_attributes (self, own, own);

  if (!seat)
    add_child (self, home, group);
  for (int i = 0; seat && i < own->n_attributes; i++)
    temper_node_put (group, self->arena, &own->attributes[i]);
  return group;
}

/* A will that is restated in another group moves there. Outside any group it stays where it is. */
static void
lay_member (const Merger *self, TemperNode *home, TemperNode *own)
{
  const Seat *seat = g_hash_table_lookup (self->seats, own);

  if (!seat) {
    if (self->is_laying_own)
      temper_node_warn_of_empty_switch (own, self->diagnostics);
    add_child (self, home, own);
    return;
  }

  TemperNode **place = &seat->home->children[seat->position];
  TemperNode *merged = temper_node_merge (self->arena, *place, own, self->diagnostics);
  const bool stays = home == self->root || home == seat->home;
  *place = stays ? merged : NULL;
  if (!stays)
    add_child (self, home, merged);
}

static void
lay_children (const Merger *self, TemperNode *home, const TemperNode *own)
{
  for (int i = 0; i < own->n_children; i++) {
    TemperNode *child = own->children[i];
    if (child->element == TEMPER_ELEMENT_GROUP)
      lay_children (self, lay_group (self, home, child), child);
    else
      lay_member (self, home, child);
  }
}

static void
close_gaps (TemperNode *home)
{
  int kept = 0;

  for (int i = 0; i < home->n_children; i++) {
    TemperNode *child = home->children[i];
    if (child)
      home->children[kept++] = child;
    if (child && child->element == TEMPER_ELEMENT_GROUP)
      close_gaps (child);
  }
  home->n_children = kept;
}

TemperNode *
temper_repertoire_merge (TemperArena *arena, const TemperNode *inherited, const TemperNode *own,
                         TemperDiagnostics *diagnostics)
{
  g_autoptr (GHashTable) seats = temper_identities_new ();
  Merger self = { arena, diagnostics, NULL, seats };

  self.root = merge_attributes (&self, inherited, own);
  lay_children (&self, self.root, inherited);
  self.is_laying_own = true;
  lay_children (&self, self.root, own);
  close_gaps (self.root);
  return self.root;
}
