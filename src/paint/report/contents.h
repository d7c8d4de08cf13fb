#pragma once

#include "experiment/marks.h"
#include "experiment/probes.h"
#include "insight/story.h"
#include "run/playhead.h"

enum { TEMPER_REPORT_STORY_LINES = 400, TEMPER_REPORT_SETTINGS = 400 };

/* All that a report tells of. */
typedef struct {
  TemperSubject *subject;
  const TemperModel *model;
  TemperPlayhead *end; /* of the run on the scenario's own seed */
  TemperProbes *probes;
  GArray *story; /* its first lines */
  gint64 n_story_lines;
  TemperMark *mark;
  int n_seeds;
  GPtrArray *departures; /* one more than is shown, if there are more */
  TemperArena *arena;
} TemperReportContents;

/* As temper_report_write. The subject must outlive the contents. */
TemperReportContents *temper_report_gather (TemperSubject *subject, int n_seeds, int n_jobs,
                                            GCancellable *cancellable,
                                            TemperDiagnostics *diagnostics);
void temper_report_contents_free (TemperReportContents *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperReportContents, temper_report_contents_free)
