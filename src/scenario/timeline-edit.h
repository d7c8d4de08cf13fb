#pragma once

#include "model/model.h"
#include "scenario/edit.h"

/* What a user does during a run, written as <at> entries. Entries are kept in order of time. */

/* Adds a <set>, <stir> or <steer> at a tick. */
bool temper_timeline_add (TemperEdit *edit, const TemperModel *model, gint64 tick,
                          const char *fragment);

/* Sets a path at a tick, replacing what that tick already gives it. */
bool temper_timeline_set (TemperEdit *edit, const TemperModel *model, gint64 tick, const char *path,
                          const char *value);

/* Takes back what a tick gives a path, and the entry too if that was all of it. */
bool temper_timeline_unset (TemperEdit *edit, const TemperModel *model, gint64 tick,
                            const char *path);

/* Removes the entries due from the first tick to the last. */
bool temper_timeline_remove (TemperEdit *edit, const TemperModel *model, gint64 first, gint64 last);

/* The first tick that can differ, if two scenarios differ only in their entries; otherwise 0. */
gint64 temper_timeline_first_change (const TemperModel *one, const TemperModel *other);

/* Removes whatever the entries do to, or with, a thing. */
void temper_timeline_forget (TemperEdit *edit, const char *name);
