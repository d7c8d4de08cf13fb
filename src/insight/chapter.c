#include "insight/chapter.h"

/* More lines than anyone reads at once, and few enough to tell afresh while a slider moves. Events
 * that the trace has dropped cost the ticks that make them again. */
enum { MOST_LINES = 5000, MOST_THING_TICKS = 40000, EVENTS_BEFORE = 300 };

typedef struct {
  TemperStorySink sink;
  void *data;
  int n_lines;
} Counter;

static void
count_line (const TemperStoryLine *line, void *data)
{
  Counter *counter = data;

  counter->n_lines++;
  counter->sink (line, counter->data);
}

static TemperChapter
tell (const TemperPlayhead *playhead, TemperEventId first, TemperEventId least_end, Counter counter)
{
  const TemperTrace *trace = temper_playhead_trace (playhead);
  const TemperModel *model = temper_trace_model (trace);
  TemperJournal *journal = temper_playhead_journal (playhead);
  const TemperEventId end = temper_journal_end (journal);
  const TemperEventId n_kept = temper_trace_count_events (trace);
  g_autoptr (TemperStory) story = temper_story_new (model, count_line, &counter);
  TemperChapter chapter = { first, first };
  gint64 last_tick = G_MAXINT64;
  const TemperEvent *event;

  for (; chapter.end < end && (event = temper_journal_event (journal, chapter.end));
       chapter.end++) {
    if (chapter.end >= least_end && (counter.n_lines >= MOST_LINES || event->tick > last_tick))
      break;
    if (chapter.end >= least_end && chapter.end > n_kept)
      last_tick = MIN (last_tick, event->tick + MOST_THING_TICKS / model->n_things);
    chapter.first_tick = chapter.end == first ? event->tick : chapter.first_tick;
    chapter.last_tick = event->tick;
    temper_story_add (story, event);
  }
  temper_story_finish (story);
  chapter.has_more = chapter.end < end;
  return chapter;
}

TemperChapter
temper_chapter_tell_first (const TemperPlayhead *playhead, TemperStorySink sink, void *data)
{
  return tell (playhead, 1, 1, (Counter){ sink, data });
}

bool
temper_chapter_holds (const TemperChapter *self, const TemperPlayhead *playhead)
{
  const TemperEventId next = temper_playhead_next_event (playhead);
  const gint64 tick = temper_sim_tick (temper_playhead_sim (playhead));

  return (self->first == 1 || next > self->first) &&
         (!self->has_more || next <= self->end || tick <= self->last_tick);
}

TemperChapter
temper_chapter_tell_around (const TemperPlayhead *playhead, TemperStorySink sink, void *data)
{
  const TemperEventId next = temper_playhead_next_event (playhead);

  return tell (playhead, MAX (next, EVENTS_BEFORE + 1) - EVENTS_BEFORE, next,
               (Counter){ sink, data });
}
