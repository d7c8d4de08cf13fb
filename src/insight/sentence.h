#pragma once

#include "engine/sim.h"

/* An event in plain words, as a new string. NULL for one that the story passes over. */
char *temper_sentence_for_event (const TemperModel *model, const TemperEvent *event);

/* The two that it chooses between, the file's sentence and ours. NULL where there is none. */
char *temper_sentence_in_own_words (const TemperModel *model, const TemperEvent *event);
char *temper_sentence_in_plain_words (const TemperModel *model, const TemperEvent *event);

/* A line break or an escape code in a user's text must not pass for a line of ours. */
void temper_append_on_one_line (GString *text, const char *sentence);

/* What an agent is doing, and why that rather than something else. Both are new strings. */
typedef struct {
  char *doing, *because;
} TemperStatus;

TemperStatus temper_status_of (TemperSim *sim, TemperThingId agent);
void temper_status_clear (TemperStatus *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperStatus, temper_status_clear)
