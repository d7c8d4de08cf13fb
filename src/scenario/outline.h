#pragma once

#include "model/model.h"
#include "scenario/edit.h"

/* An agent's goals, each with its plans in the order tried and their steps, and where in the text
 * each of them is changed. */

typedef enum {
  TEMPER_PROVENANCE_OWN,
  TEMPER_PROVENANCE_INHERITED, /* a change copies it into the agent */
  TEMPER_PROVENANCE_CHANGED,   /* inherited, and changed in the agent */
  TEMPER_PROVENANCE_SHARED,    /* without a name, so it is changed in its kind */
  TEMPER_PROVENANCE_FIXED,     /* without a name, in a kind of another file */
} TemperProvenance;

typedef struct TemperItem TemperItem;

/* A goal, a plan, a block or a step. */
struct TemperItem {
  const TemperNode *node;
  TemperItem *parent, **children;
  int n_children;
  int position; /* among its parent's children */
  int number;   /* among the outline's items */
  int index;    /* among the blueprint's goals, plans or steps; TEMPER_NONE if it is switched off */

  /* Of goals and plans only */
  TemperProvenance provenance;
  const char *kind; /* that it comes from */
  TemperCrumb home, crumb;
  int nth; /* among the agent's goals, or all its plans */
};

typedef struct {
  TemperModel *model;
  TemperArena *arena;
  const TemperBlueprint *blueprint;
  TemperThingId agent;
  TemperCrumb owner;           /* the agent's declaration, or that of its group */
  TemperItem **goals, **items; /* items: all of them, in reading order */
  int n_goals, n_items;
} TemperOutline;

/* Finds an item again in the outline of a later text. */
typedef struct {
  TemperElement element; /* of the goal or plan */
  char name[4 * TEMPER_LONGEST_NAME + 1];
  int nth; /* serves if the name is gone */
  int path[TEMPER_MOST_NESTING], depth;
} TemperBookmark;

/* The model must have been loaded with its declarations. NULL if the thing is no agent. */
TemperOutline *temper_outline_new (const TemperModel *model, TemperThingId agent);
void temper_outline_free (TemperOutline *self);

/* The item, or else the nearest that is left. NULL only in an empty outline. */
const TemperItem *temper_outline_find (const TemperOutline *self, const TemperBookmark *bookmark);

TemperBookmark temper_item_bookmark (const TemperItem *self);

/* Where it is written, or will be once its plan is copied. */
TemperAddress temper_item_address (const TemperItem *self);

/* The plan that a step is in. A plan or a goal gives itself. */
const TemperItem *temper_item_top (const TemperItem *self);
bool temper_item_accepts (const TemperItem *self, TemperElement element);

static inline bool
temper_item_is (const TemperItem *self, TemperElementSet elements)
{
  return self && temper_element_in (self->node->element, elements);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperOutline, temper_outline_free)
