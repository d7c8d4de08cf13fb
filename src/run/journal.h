#pragma once

#include "run/trace.h"

/* Every event of a recorded run, however long or crowded. Those that the trace does not keep are
 * made again from a keyframe, which costs one seek; their neighbours then cost nothing. A journal
 * is for one thread. */
typedef struct TemperJournal TemperJournal;

TemperJournal *temper_journal_new (TemperTrace *trace);
void temper_journal_free (TemperJournal *self);

TemperTrace *temper_journal_trace (const TemperJournal *self);

/* Ids have no gaps, so the events recorded so far are those from 1 up to before this. */
TemperEventId temper_journal_end (const TemperJournal *self);

/* The id of the first event at or after a tick, or the end. */
TemperEventId temper_journal_first_from (TemperJournal *self, gint64 tick);

/* NULL if there is no such event yet. It is good until the next call, so copy one to keep it. */
const TemperEvent *temper_journal_event (TemperJournal *self, TemperEventId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperJournal, temper_journal_free)
