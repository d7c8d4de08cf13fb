#pragma once

#include "engine/sim.h"

/* The record of a run, within a fixed budget of memory: samples for charts, events for the story
 * and keyframes for seeking. One thread records while any number read; what a reader is told is
 * there never changes again. */
typedef struct TemperTrace TemperTrace;

/* A long run has several ticks to a sample. Keeping the extremes keeps every spike. */
typedef struct {
  float low, high, last;
  float threshold, base;
  bool was_on;
} TemperGaugeSample;

typedef struct {
  float x, y;
  int goal;
} TemperAgentSample;

typedef struct {
  TemperThingId agent;
  TemperAgentSample *samples;
  TemperGaugeSample **gauges;
} TemperTrack;

/* Tracks the wanted agents first, then others in file order while the budget lasts. */
TemperTrace *temper_trace_new (TemperModel *model, const TemperSim *sim,
                               const TemperThingId *wanted, int n_wanted);
TemperTrace *temper_trace_ref (TemperTrace *self);
void temper_trace_unref (TemperTrace *self);

/* For the recording thread: each event, then each finished tick, then the end. */
void temper_trace_add_event (const TemperEvent *event, void *trace);
void temper_trace_add_tick (TemperTrace *self, TemperSim *sim);
void temper_trace_finish (TemperTrace *self);

TemperModel *temper_trace_model (const TemperTrace *self);
bool temper_trace_is_finished (const TemperTrace *self);

/* The latest that is recorded, or -1. */
gint64 temper_trace_last_tick (const TemperTrace *self);

/* NULL for an agent that is not tracked. */
const TemperTrack *temper_trace_track (const TemperTrace *self, TemperThingId agent);
int temper_trace_count_samples (const TemperTrace *self);
gint64 temper_trace_ticks_per_sample (const TemperTrace *self);

int temper_trace_count_events (const TemperTrace *self);
const TemperEvent *temper_trace_event (const TemperTrace *self, int index);
int temper_trace_first_event_from (const TemperTrace *self, gint64 tick);

/* Whether the run had more events than are kept. */
bool temper_trace_has_lost_events (const TemperTrace *self);

/* The latest state kept at or before a recorded tick. */
const void *temper_trace_keyframe (const TemperTrace *self, gint64 tick, gint64 *its_tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperTrace, temper_trace_unref)
