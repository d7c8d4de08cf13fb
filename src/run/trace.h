#pragma once

#include "engine/sim.h"
#include "run/channels.h"

/* The record of a run, within a fixed budget of memory: samples for charts, events for the story
 * and keyframes for seeking. One thread records while any number read; what a reader is told is
 * there never changes again. */
typedef struct TemperTrace TemperTrace;

/* Bytes. The first keyframe is kept even if it alone is larger than its share. */
enum {
  TEMPER_SAMPLE_BUDGET = 32 << 20,
  TEMPER_KEYFRAME_BUDGET = 64 << 20,
  TEMPER_EVENT_BUDGET = 32 << 20,
};

/* A long run has several ticks to a sample. Keeping the extremes keeps every spike. */
typedef struct {
  float low, high, last;
  float threshold, base; /* NAN where there is none */
  bool was_on;
} TemperGaugeSample;

typedef struct {
  float x, y;
  int goal;
} TemperAgentSample;

typedef struct {
  TemperThingId agent;
  TemperAgentSample *samples;
  TemperGaugeSample **gauges; /* by channel */
  const TemperChannel *channels;
  int n_channels;
} TemperTrack;

/* By a path below the agent, as it is written. TEMPER_NONE if there is none, or no track. */
int temper_track_find_channel (const TemperTrack *self, const char *path);

/* Tracks the wanted agents first, then others in file order while the budget lasts. */
TemperTrace *temper_trace_new (TemperModel *model, const TemperSim *sim,
                               const TemperThingId *wanted, int n_wanted);
TemperTrace *temper_trace_ref (TemperTrace *self);
void temper_trace_unref (TemperTrace *self);

/* For the recording thread: each event, then each finished tick, then the end. */
void temper_trace_add_event (const TemperEvent *event, void *trace);
void temper_trace_add_tick (TemperTrace *self, TemperSim *sim);
void temper_trace_finish (TemperTrace *self);

/* Begins an empty trace with the samples and keyframes of a run that is the same before a tick, and
 * restores the sim, which must have just taken its first step, to go on from there. It then keeps
 * no events. False, with nothing changed, if the two do not fit. */
bool temper_trace_resume (TemperTrace *self, TemperSim *sim, const TemperTrace *earlier,
                          gint64 first_change);
bool temper_trace_is_resumed (const TemperTrace *self);

TemperModel *temper_trace_model (const TemperTrace *self);
bool temper_trace_is_finished (const TemperTrace *self);

/* The bytes that it holds. Ask when it is finished. */
gsize temper_trace_size (const TemperTrace *self);

/* The latest that is recorded, or -1. */
gint64 temper_trace_last_tick (const TemperTrace *self);

/* NULL for an agent that is not tracked. */
const TemperTrack *temper_trace_track (const TemperTrace *self, TemperThingId agent);

/* The track of the agent that has this name here, for matching up two runs. */
const TemperTrack *temper_trace_track_named (const TemperTrace *self, const char *name);

int temper_trace_count_samples (const TemperTrace *self);
gint64 temper_trace_ticks_per_sample (const TemperTrace *self);
double temper_trace_time_of_sample (const TemperTrace *self, int sample);

/* The recorded sample that holds a time, or the nearest; -1 if there is none yet. */
int temper_trace_sample_at (const TemperTrace *self, double seconds);

/* The first events, as many as the budget keeps. A journal has them all. */
int temper_trace_count_events (const TemperTrace *self);
const TemperEvent *temper_trace_event (const TemperTrace *self, int index);
int temper_trace_first_event_from (const TemperTrace *self, gint64 tick);

/* Whether the run had more events than are kept. */
bool temper_trace_has_lost_events (const TemperTrace *self);

/* The id that follows the last recorded event, kept or not. */
TemperEventId temper_trace_next_event (const TemperTrace *self);

/* The latest state kept at or before a recorded tick. */
const TemperHeader *temper_trace_keyframe (const TemperTrace *self, gint64 tick);

/* The latest from which stepping makes this event. NULL for an event of time 0. */
const TemperHeader *temper_trace_keyframe_before_event (const TemperTrace *self, TemperEventId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperTrace, temper_trace_unref)
