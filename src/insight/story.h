#pragma once

#include "engine/events.h"

/* Turns a stream of events into lines of a few sentences each. */
typedef struct TemperStory TemperStory;

typedef struct {
  gint64 tick, last_tick; /* of its first and last sentence */
  TemperThingId agent;    /* of its first */
  const char *text;
  TemperEventId event; /* of its last, to which the others often lead */
} TemperStoryLine;

typedef void (*TemperStorySink) (const TemperStoryLine *line, void *data);

TemperStory *temper_story_new (const TemperModel *model, TemperStorySink sink, void *data);
void temper_story_free (TemperStory *self);
void temper_story_add (TemperStory *self, const TemperEvent *event);

/* Hands over the line that is still open. */
void temper_story_finish (TemperStory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperStory, temper_story_free)
