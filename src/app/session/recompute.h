#pragma once

#include "run/playhead.h"

/* Loads a text and runs it to the end on a thread of its own, like a video buffering. If only late
 * <at> entries have changed in a long run, it first resumes the earlier run from a keyframe. The
 * whole run then follows under the same serial, with the events and the warnings. */
typedef struct TemperRecompute TemperRecompute;

/* The hearer may steal the playhead and the diagnostics. */
typedef struct {
  guint serial;
  TemperTrace *trace;       /* NULL if the text has errors */
  TemperPlayhead *playhead; /* once for each trace, when it has come to the aim or to its end */
  GPtrArray *sources;       /* all that were read; only in the first report */
  TemperDiagnostics *diagnostics; /* only in the last */
} TemperReport;

/* Called on the main thread as results come, oldest text first. */
typedef void (*TemperReportFunc) (TemperReport *report, void *data);

typedef struct {
  const char *path, *text;
  GHashTable *unsaved;          /* as in TemperLoadOptions; a reference is kept */
  const char *const *wanted;    /* agents that are sure to be tracked; ends in NULL */
  const char *const *overrides; /* as in TemperLoadOptions */
  TemperTrace *earlier;         /* a run that may begin in the same way, or NULL */
} TemperOrder;

TemperRecompute *temper_recompute_new (TemperReportFunc func, void *data);

/* Waits for the thread. No report follows. */
void temper_recompute_free (TemperRecompute *self);

/* Supersedes any earlier text. Returns the serial. */
guint temper_recompute_start (TemperRecompute *self, const TemperOrder *order);

/* Ends the work soon. Reports may still come, all with serials below the one returned. */
guint temper_recompute_stop (TemperRecompute *self);

/* The time at which a playhead is wanted. The thread passes it anyway, which spares a seek. */
void temper_recompute_aim (TemperRecompute *self, double seconds);
