#include "engine/events.h"

G_STATIC_ASSERT (TEMPER_N_EVENT_KINDS <= 8 * sizeof (TemperEventKinds));

const TemperEvent temper_blank_event = { .actor = TEMPER_NONE };

const char *
temper_event_kind_name (TemperEventKind kind)
{
  static const char *const names[] = {
    "intervention",   "percept",        "stimulus",
    "stimulus_ended", "emotion_on",     "emotion_off",
    "need_on",        "need_off",       "set",
    "goal_adopted",   "goal_achieved",  "goal_failed",
    "goal_dropped",   "goal_suspended", "goal_resumed",
    "plan_started",   "plan_failed",    "plan_aborted",
    "step_started",   "sound",          "say",
    "message",        "used_up",        "push",
    "take",           "drop",           "grade",
    "fell_asleep",    "sleep_forced",   "woke",
    "accident",       "contest_won",    "contest_lost",
    "will_stimulus",  "behaviour",      "amygdala",
    "amygdala_ended", "scent",          "scent_ended",
    "contagion",      "warning",
  };

  G_STATIC_ASSERT (G_N_ELEMENTS (names) == TEMPER_N_EVENT_KINDS);
  return names[kind];
}

const char *
temper_event_name (const TemperEvent *event)
{
  if (event->name || !event->part)
    return event->name ? event->name : "";
  return event->part->name ? event->part->name : temper_element_name (event->part->element);
}
