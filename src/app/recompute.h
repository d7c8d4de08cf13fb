#pragma once

#include "run/trace.h"

/* Loads a text and runs it to the end on a thread of its own, like a video buffering. */
typedef struct TemperRecompute TemperRecompute;

typedef struct {
  guint serial;
  TemperTrace *trace;             /* NULL if the text has errors */
  GPtrArray *sources;             /* all that were read; only in the first report */
  TemperDiagnostics *diagnostics; /* only in the last, and the hearer may steal them */
} TemperReport;

/* Called on the main thread as results come, oldest text first. */
typedef void (*TemperReportFunc) (TemperReport *report, void *data);

TemperRecompute *temper_recompute_new (TemperReportFunc func, void *data);

/* Waits for the thread. No report follows. */
void temper_recompute_free (TemperRecompute *self);

/* Supersedes any earlier text. The named agents are sure to be tracked. It keeps a reference to
 * the unsaved includes. Returns the serial. */
guint temper_recompute_start (TemperRecompute *self, const char *path, const char *text,
                              GHashTable *unsaved, const char *const *wanted);
