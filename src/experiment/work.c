#include "experiment/work.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

struct TemperWork {
  int n_jobs;
  void (*task) (void *data);
  void *data;
  pthread_t thread;
  bool has_thread;
  pthread_mutex_t lock;
  pthread_cond_t ended;
  bool has_ended;
  atomic_bool is_cancelled;
};

typedef struct {
  const TemperWork *work;
  int n_items;
  void (*do_item) (int item, void *data);
  void *data;
  atomic_int next;
} Queue;

TemperWork *
temper_work_new (int n_jobs)
{
  TemperWork *self = g_new0 (TemperWork, 1);
  pthread_condattr_t attributes;

  self->n_jobs = MIN (n_jobs > 0 ? n_jobs : (int)g_get_num_processors (), TEMPER_MOST_JOBS);
  pthread_mutex_init (&self->lock, NULL);
  pthread_condattr_init (&attributes);
  pthread_condattr_setclock (&attributes, CLOCK_MONOTONIC);
  pthread_cond_init (&self->ended, &attributes);
  pthread_condattr_destroy (&attributes);
  return self;
}

static void *
do_task (void *data)
{
  TemperWork *self = data;

  self->task (self->data);
  temper_work_lock (self);
  self->has_ended = true;
  pthread_cond_signal (&self->ended);
  temper_work_unlock (self);
  return NULL;
}

/* Where the system grants no more threads, the work is slower but still gets done. */
void
temper_work_start (TemperWork *self, void (*task) (void *data), void *data)
{
  self->task = task;
  self->data = data;
  self->has_thread = pthread_create (&self->thread, NULL, do_task, self) == 0;
  if (!self->has_thread)
    do_task (self);
}

static struct timespec
time_after (double seconds)
{
  const gint64 billion = 1000000000;
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);

  const gint64 nanoseconds = now.tv_nsec + (gint64)(fmin (seconds, 1e8) * 1e9);
  return (struct timespec){ now.tv_sec + nanoseconds / billion, nanoseconds % billion };
}

bool
temper_work_wait (TemperWork *self, double seconds)
{
  const struct timespec deadline = time_after (seconds);

  temper_work_lock (self);
  for (bool is_waiting = seconds > 0; is_waiting && !self->has_ended;)
    is_waiting = pthread_cond_timedwait (&self->ended, &self->lock, &deadline) == 0;

  const bool has_ended = self->has_ended;
  temper_work_unlock (self);
  return has_ended;
}

void
temper_work_cancel (TemperWork *self)
{
  atomic_store (&self->is_cancelled, true);
}

void
temper_work_free (TemperWork *self)
{
  temper_work_cancel (self);
  if (self->has_thread)
    pthread_join (self->thread, NULL);
  pthread_cond_destroy (&self->ended);
  pthread_mutex_destroy (&self->lock);
  g_free (self);
}

int
temper_work_jobs (const TemperWork *self)
{
  return self->n_jobs;
}

bool
temper_work_is_cancelled (const TemperWork *self)
{
  return atomic_load (&self->is_cancelled);
}

void
temper_work_lock (TemperWork *self)
{
  pthread_mutex_lock (&self->lock);
}

void
temper_work_unlock (TemperWork *self)
{
  pthread_mutex_unlock (&self->lock);
}

static void *
do_items (void *data)
{
  Queue *queue = data;

  while (!temper_work_is_cancelled (queue->work)) {
    const int item = atomic_fetch_add (&queue->next, 1);
    if (item >= queue->n_items)
      break;
    queue->do_item (item, queue->data);
  }
  return NULL;
}

void
temper_work_share (TemperWork *self, int n_items, void (*do_item) (int item, void *data),
                   void *data)
{
  Queue queue = { self, n_items, do_item, data, 0 };
  pthread_t helpers[TEMPER_MOST_JOBS];
  int n_helpers = 0;

  while (n_helpers < MIN (self->n_jobs, n_items) - 1 &&
         pthread_create (&helpers[n_helpers], NULL, do_items, &queue) == 0)
    n_helpers++;
  do_items (&queue);
  for (int i = 0; i < n_helpers; i++)
    pthread_join (helpers[i], NULL);
}
