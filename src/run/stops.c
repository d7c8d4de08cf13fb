#include "run/stops.h"

#include "base/i18n.h"

struct TemperStopCondition {
  TemperArena *arena;
  const TemperExpr *expr;
  TemperPlayhead *scout;
};

static TemperStopKinds
kind_of (const TemperEvent *event)
{
  switch (event->kind) {
  case TEMPER_EVENT_EMOTION_ON:
  case TEMPER_EVENT_EMOTION_OFF:
  case TEMPER_EVENT_NEED_ON:
  case TEMPER_EVENT_NEED_OFF:
    return TEMPER_STOP_CROSSING;
  case TEMPER_EVENT_GOAL_SUSPENDED:
  case TEMPER_EVENT_GOAL_RESUMED:
    return TEMPER_STOP_SWITCH;
  case TEMPER_EVENT_GOAL_ACHIEVED:
  case TEMPER_EVENT_GOAL_FAILED:
    return event->is_of_subgoal ? 0 : TEMPER_STOP_OUTCOME;
  case TEMPER_EVENT_SOUND:
  case TEMPER_EVENT_SAY:
  case TEMPER_EVENT_MESSAGE:
    return TEMPER_STOP_VOICE;
  default:
    return 0;
  }
}

static bool
take_if_wanted (const TemperEvent *event, TemperStopEvents wanted, TemperEvent *found)
{
  if (!(kind_of (event) & wanted.kinds) ||
      (wanted.agent != TEMPER_NONE && wanted.agent != event->agent))
    return false;
  *found = *event;
  return true;
}

bool
temper_stops_next_event (TemperJournal *journal, TemperStopEvents wanted, gint64 after, gint64 last,
                         TemperEvent *found)
{
  for (TemperEventId id = temper_journal_first_from (journal, after + 1); wanted.kinds != 0; id++) {
    const TemperEvent *event = temper_journal_event (journal, id);
    if (!event || event->tick > last)
      break;
    if (take_if_wanted (event, wanted, found))
      return true;
  }
  return false;
}

bool
temper_stops_previous_event (TemperJournal *journal, TemperStopEvents wanted, gint64 before,
                             TemperEvent *found)
{
  for (TemperEventId id = temper_journal_first_from (journal, before) - 1; id > 0; id--) {
    const TemperEvent *event = temper_journal_event (journal, id);
    if (event && take_if_wanted (event, wanted, found))
      return true;
  }
  return false;
}

TemperStopCondition *
temper_stop_condition_new (TemperTrace *trace, const char *text, char **problem)
{
  TemperStopCondition *self = g_new0 (TemperStopCondition, 1);
  TemperScope scope = { temper_trace_model (trace), temper_arena_new (), .self = NULL };

  self->arena = scope.arena;
  self->expr = temper_expr_compile (&scope, text, problem);
  self->scout = self->expr ? temper_playhead_new (trace) : NULL;
  if (self->scout)
    return self;
  if (self->expr)
    *problem = g_strdup (_ ("There is not enough memory to follow a condition through this run."));
  temper_stop_condition_free (self);
  return NULL;
}

void
temper_stop_condition_free (TemperStopCondition *self)
{
  g_clear_pointer (&self->scout, temper_playhead_free);
  temper_arena_free (self->arena);
  g_free (self);
}

static bool
holds_at (TemperStopCondition *self, gint64 tick)
{
  temper_playhead_seek (self->scout, tick);
  return !temper_equal (temper_sim_peek (temper_playhead_sim (self->scout), self->expr).number, 0);
}

gint64
temper_stop_condition_next (TemperStopCondition *self, gint64 after, gint64 last)
{
  bool held = holds_at (self, after);

  last = MIN (last, temper_trace_last_tick (temper_playhead_trace (self->scout)));
  for (gint64 tick = after + 1; tick <= last; tick++) {
    const bool holds = holds_at (self, tick);
    if (holds && !held)
      return tick;
    held = holds;
  }
  return TEMPER_NONE;
}
