#pragma once

/* A trace, as the files that make it up share it. */

#include <stdatomic.h>

#include "run/trace.h"

enum {
  TEMPER_MOST_TRACKS = 64,
  TEMPER_EVENTS_PER_BLOCK = 512,
  TEMPER_MOST_EVENT_BLOCKS = TEMPER_EVENT_BUDGET / (TEMPER_EVENTS_PER_BLOCK * sizeof (TemperEvent)),
};

struct TemperTrace {
  TemperModel *model;
  TemperArena *arena; /* only the recording thread allocates */
  gsize size, state_size;
  gint64 ticks_per_sample, keyframe_gap;
  TemperTrack tracks[TEMPER_MOST_TRACKS];
  int n_tracks;
  TemperHeader **keyframes;
  TemperEvent *events[TEMPER_MOST_EVENT_BLOCKS];
  int n_events_written;
  bool is_resumed;

  /* Each is stored after what it announces. */
  _Atomic gint64 last_tick;
  _Atomic TemperEventId next_event;
  atomic_int n_events;
  atomic_bool is_finished;
};

/* A copy that counts against the budget. */
void *temper_trace_keep (TemperTrace *self, const void *data, gsize size);
