#pragma once

#include "scenario/outline.h"

/* One change to goals and plans. The outline must be that of the edit's text. Each function is
 * false if it did nothing, and then the edit is to be dropped. */
typedef struct {
  const TemperOutline *outline;
  TemperEdit *edit;
  TemperBookmark result; /* what was added or moved, or what took the place of what went */
  const char *refusal;   /* why nothing was done, if that needs saying */
} TemperRevision;

/* Among a parent's children as they stand before the change. Without a parent it is nowhere. */
typedef struct {
  const TemperItem *parent;
  int position;
} TemperGap;

typedef enum {
  TEMPER_SHIFT_EARLIER,
  TEMPER_SHIFT_LATER,
  TEMPER_SHIFT_OUT,
  TEMPER_SHIFT_IN, /* to the block before it, or else the one after */
} TemperShift;

/* Where a new step goes: last in the item if that can hold it, or else after it. A goal stands for
 * its first plan. */
TemperGap temper_gap_for_new (const TemperItem *item, TemperElement element);
TemperGap temper_gap_for_shift (const TemperItem *item, TemperShift shift);
bool temper_gap_takes (TemperGap gap, const TemperItem *item);

bool temper_revision_insert (TemperRevision *self, TemperGap gap, const char *fragment);
bool temper_revision_move (TemperRevision *self, const TemperItem *item, TemperGap gap);

/* An inherited goal or plan is switched off, since it cannot be taken from its kind. */
bool temper_revision_remove (TemperRevision *self, const TemperItem *item);
bool temper_revision_revert (TemperRevision *self, const TemperItem *item);

/* These give what they add all that it needs to load. The words for a goal are free text. */
bool temper_revision_add_goal (TemperRevision *self, const char *words);
bool temper_revision_add_plan (TemperRevision *self, const TemperItem *goal);
bool temper_revision_add_step (TemperRevision *self, TemperGap gap, TemperElement element);
bool temper_revision_duplicate (TemperRevision *self, const TemperItem *item);

/* For the functions above. */
bool temper_revision_set (TemperRevision *self, const TemperItem *item, TemperSetting setting,
                          const char *value);
bool temper_revision_move_plan (TemperRevision *self, const TemperItem *plan, TemperGap gap);

/* Adds a copy of a plan under a new name, as the last of the agent's own. */
bool temper_revision_copy_plan (TemperRevision *self, const TemperItem *plan, bool keeps_title);
