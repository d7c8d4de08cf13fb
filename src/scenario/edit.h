#pragma once

#include "scenario/node.h"

/* Changes to a file's text that touch nothing but their own span. What is added follows the
 * file's habits of indentation, quotes and line ends. */

typedef struct {
  TemperElement element;
  const char *name;
  int nth; /* without a name: which of its parent's children of that element, from 0 */
} TemperCrumb;

/* An element, by the way down to it from the root, and one of its attributes where that matters. */
typedef struct {
  TemperCrumb crumbs[TEMPER_MOST_NESTING];
  int n_crumbs;
  TemperSetting setting;
} TemperAddress;

/* The address of a child of the node that the address leads to. It borrows the child's name. */
TemperAddress temper_address_of_child (const TemperAddress *parent, const TemperNode *node,
                                       int child);

/* Whether it leads to a part that merges with an inherited one of its name, rather than to the
 * content of one, which replaces what is inherited. */
static inline bool
temper_address_merges (const TemperAddress *self)
{
  return self->n_crumbs == 2 ||
         (self->n_crumbs > 2 && self->crumbs[1].element == TEMPER_ELEMENT_REPERTOIRE);
}

/* Follows the crumbs from the first given. NULL if one is missing. */
const TemperNode *temper_address_follow (const TemperAddress *self, int first,
                                         const TemperNode *node);

/* A text being changed. Each change is false if there was nothing to do, or if the text is not
 * well-formed. Nodes are good only until the next change; their names last as long as the edit. */
typedef struct TemperEdit TemperEdit;

TemperEdit *temper_edit_new (const char *text);
void temper_edit_free (TemperEdit *self);
const char *temper_edit_text (const TemperEdit *self);
const TemperNode *temper_edit_root (TemperEdit *self);
const TemperNode *temper_edit_find (TemperEdit *self, const TemperAddress *address);

/* Sets an attribute, or removes it if value is NULL. Elements missing on the way are added; a
 * missing kind is added as extending the built-in one of its name. */
bool temper_edit_set (TemperEdit *self, const TemperAddress *address, const char *value);

/* A fragment is XML with "\n" for line ends and two spaces for each level. It goes before the
 * child at the position, or last if that is TEMPER_NONE. Missing parents are added as above. */
bool temper_edit_insert (TemperEdit *self, const TemperAddress *parent, int position,
                         const char *fragment);
bool temper_edit_append_copy (TemperEdit *self, const TemperAddress *parent,
                              const TemperNode *node);
bool temper_edit_remove (TemperEdit *self, const TemperAddress *address);

/* The node may be from before other changes, if those were all further on in the text. */
void temper_edit_remove_node (TemperEdit *self, const TemperNode *node);

/* The parent and position are as they stand before the move. */
bool temper_edit_move (TemperEdit *self, const TemperAddress *address, const TemperAddress *parent,
                       int position);

/* The element as a fragment, with its comments. */
char *temper_edit_copy (TemperEdit *self, const TemperAddress *address);

/* Renames something at the top of a scenario; and for a thing or a kind, whatever refers to it. */
bool temper_edit_rename (TemperEdit *self, const TemperAddress *address, const char *name);

/* Whether an attribute in the node, or below it, refers to the thing or kind of this name. */
bool temper_node_refers_to (const TemperNode *self, const char *name);

/* Replaces bytes as they are, for the changes above. */
void temper_edit_splice (TemperEdit *self, int start, int end, const char *text);

/* The first error that loading the text would give, as a new string without its place; or NULL.
 * Unsaved is as in TemperLoadOptions. */
char *temper_edit_check (const TemperEdit *self, const char *path, GHashTable *unsaved);

/* An empty element. The arguments are pairs of a TemperSetting and its text, ending in
 * TEMPER_SETTING_NONE; a pair with NULL for text is left out. */
char *temper_fragment_new (TemperElement element, ...);

/* Any node, such as one merged from kinds, as a fragment. */
char *temper_fragment_of (const TemperNode *node);

/* Appends text so that it stays text between these quotes. */
void temper_markup_append_value (GString *out, const char *value, char quote);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperEdit, temper_edit_free)
