#pragma once

#include "experiment/marks.h"

typedef TemperMark *(*TemperMarkFunc) (const char *path, const void *data);

/* Marks a file in a process of its own, so that one which takes all the memory or never ends a tick
 * costs only its own mark. That then has the expectations of the lesson, which may be NULL. The
 * limit is in seconds of processor time, or 0 for none. Call it while there is only one thread. */
TemperMark *temper_mark_apart (TemperMarkFunc func, const char *path, const void *data,
                               const TemperModel *lesson, double limit);
