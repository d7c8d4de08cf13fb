#pragma once

#include <glib.h>
#include <stdbool.h>

/* A task on a thread of its own, which can share its items out among more. The locks are POSIX's,
 * because ThreadSanitizer cannot see GLib's. */
typedef struct TemperWork TemperWork;

enum { TEMPER_MOST_JOBS = 1024 };

typedef enum {
  TEMPER_WORK_RUNNING,
  TEMPER_WORK_DONE,
  TEMPER_WORK_CANCELLED,
  TEMPER_WORK_FAILED, /* a run met a fault */
} TemperWorkState;

/* No jobs means one for each core. */
TemperWork *temper_work_new (int n_jobs);
void temper_work_start (TemperWork *self, void (*task) (void *data), void *data);

/* True if the task has ended, for which it waits at most this long. */
bool temper_work_wait (TemperWork *self, double seconds);
void temper_work_cancel (TemperWork *self);

/* Cancels the task and waits for it. */
void temper_work_free (TemperWork *self);

int temper_work_jobs (const TemperWork *self);
bool temper_work_is_cancelled (const TemperWork *self);

/* Guards what the task publishes. */
void temper_work_lock (TemperWork *self);
void temper_work_unlock (TemperWork *self);

/* For the task: does the items from 0 on, as many at once as there are jobs, and returns when they
 * are done or the work is cancelled. */
void temper_work_share (TemperWork *self, int n_items, void (*do_item) (int item, void *data),
                        void *data);
