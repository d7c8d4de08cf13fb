#pragma once

#include "experiment/marks.h"

/* Marks a file by the lesson's expectations, at the lesson's duration and step and with its
 * overrides. The file's own expectations, measures and experiments are not even read. An
 * expectation that speaks of something that the file lacks is failed, and the others are tried.
 * The diagnostics must be empty at first. */
TemperMark *temper_hand_in_mark (const TemperSubject *lesson, const char *path, int n_seeds,
                                 int n_jobs, TemperDiagnostics *diagnostics);
