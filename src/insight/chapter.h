#pragma once

#include "insight/story.h"
#include "run/playhead.h"

/* As much of a run's story as can be told at once. Most runs have only one chapter. */
typedef struct {
  TemperEventId first, end;
  gint64 first_tick, last_tick; /* of its events */
  bool has_more;                /* the run goes on after it */
} TemperChapter;

TemperChapter temper_chapter_tell_first (const TemperPlayhead *playhead, TemperStorySink sink,
                                         void *data);

bool temper_chapter_holds (const TemperChapter *self, const TemperPlayhead *playhead);

/* Tells one that begins a little before the playhead, and is sure to hold it. */
TemperChapter temper_chapter_tell_around (const TemperPlayhead *playhead, TemperStorySink sink,
                                          void *data);
