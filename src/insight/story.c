#include "insight/story.h"

#include "insight/sentence.h"

/* An act and the reaction to it, a tick later, belong on one line. */
enum { LINE_TICKS = 1, MOST_SENTENCES = 4, REPEAT_SECONDS = 8 };

typedef struct {
  char *sentence;
  gint64 tick;
  gint64 suspended_at; /* tick + 1 */
} Teller;

struct TemperStory {
  const TemperModel *model;
  TemperStorySink sink;
  void *data;
  Teller *tellers; /* by thing: what was last said of it */
  TemperStoryLine line;
  GString *text;
  int n_sentences;
};

TemperStory *
temper_story_new (const TemperModel *model, TemperStorySink sink, void *data)
{
  TemperStory *self = g_new (TemperStory, 1);

  *self = (TemperStory){ model, sink, data, g_new0 (Teller, model->n_things + 1),
                         .text = g_string_new (NULL) };
  return self;
}

void
temper_story_free (TemperStory *self)
{
  for (int i = 0; i < self->model->n_things; i++)
    g_free (self->tellers[i].sentence);
  g_free (self->tellers);
  g_string_free (self->text, TRUE);
  g_free (self);
}

void
temper_story_finish (TemperStory *self)
{
  if (self->n_sentences == 0)
    return;
  self->line.text = self->text->str;
  self->sink (&self->line, self->data);
  g_string_truncate (self->text, 0);
  self->n_sentences = 0;
}

static void
append (TemperStory *self, const TemperEvent *event, const char *sentence)
{
  if (self->n_sentences == MOST_SENTENCES || event->tick > self->line.tick + LINE_TICKS)
    temper_story_finish (self);
  if (self->n_sentences++ == 0)
    self->line = (TemperStoryLine){ .tick = event->tick, .agent = event->agent };
  else
    g_string_append_c (self->text, ' ');
  self->line.last_tick = event->tick;
  self->line.event = event->id;
  temper_append_on_one_line (self->text, sentence);
}

void
temper_story_add (TemperStory *self, const TemperEvent *event)
{
  Teller *teller = &self->tellers[event->agent];

  /* The sentence about the suspended goal has already named the one that goes on. */
  if (event->kind == TEMPER_EVENT_GOAL_RESUMED && teller->suspended_at == event->tick + 1)
    return;

  g_autofree char *sentence = temper_sentence_for_event (self->model, event);
  if (!sentence)
    return;

  const bool is_repeat = g_strcmp0 (sentence, teller->sentence) == 0 &&
                         (double)(event->tick - teller->tick) * self->model->step < REPEAT_SECONDS;
  if (event->kind == TEMPER_EVENT_GOAL_SUSPENDED)
    teller->suspended_at = event->tick + 1;
  if (is_repeat)
    return;
  append (self, event, sentence);
  g_free (teller->sentence);
  teller->sentence = g_steal_pointer (&sentence);
  teller->tick = event->tick;
}
