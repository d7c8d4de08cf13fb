#pragma once

#include <gio/gio.h>

#include "run/trace.h"

/* The first decision at which two runs part. A decision is to start a plan, to go back to a goal or
 * give one up, to take a branch, to choose a behaviour, to win or lose a contest, or to speak.
 * Agents match by name, and one that is in only one of the runs counts by what it does to the
 * others. */
typedef struct {
  bool is_found;
  double time; /* of the decision; or else, the runs agree before this */
  char *agent; /* its name */
  char *sentence;
} TemperParting;

/* Looks on from where it left off, as far as both runs are recorded. The names are as they stand
 * within a sentence. It may take as long as the runs did, and any thread may call it. */
void temper_parting_look (TemperParting *self, TemperTrace *const traces[2],
                          const char *const names[2], GCancellable *cancellable);
void temper_parting_clear (TemperParting *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperParting, temper_parting_clear)
