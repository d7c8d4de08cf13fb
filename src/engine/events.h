#pragma once

#include "model/model.h"
#include "model/repertoire.h"

/* Counted from 1 through a run, whether or not anyone records them. 0 is no event. */
typedef guint64 TemperEventId;

typedef enum {
  TEMPER_EVENT_INTERVENTION,
  TEMPER_EVENT_PERCEPT,
  TEMPER_EVENT_STIMULUS,
  TEMPER_EVENT_STIMULUS_ENDED,
  TEMPER_EVENT_EMOTION_ON,
  TEMPER_EVENT_EMOTION_OFF,
  TEMPER_EVENT_NEED_ON,
  TEMPER_EVENT_NEED_OFF,
  TEMPER_EVENT_SET,
  TEMPER_EVENT_GOAL_ADOPTED,
  TEMPER_EVENT_GOAL_ACHIEVED,
  TEMPER_EVENT_GOAL_FAILED,
  TEMPER_EVENT_GOAL_DROPPED,
  TEMPER_EVENT_GOAL_SUSPENDED,
  TEMPER_EVENT_GOAL_RESUMED,
  TEMPER_EVENT_PLAN_STARTED,
  TEMPER_EVENT_PLAN_FAILED,
  TEMPER_EVENT_PLAN_ABORTED,
  TEMPER_EVENT_STEP_STARTED,
  TEMPER_EVENT_SOUND,
  TEMPER_EVENT_SAY,
  TEMPER_EVENT_MESSAGE,
  TEMPER_EVENT_USED_UP,
  TEMPER_EVENT_PUSH,
  TEMPER_EVENT_TAKE,
  TEMPER_EVENT_DROP,
  TEMPER_EVENT_GRADE,
  TEMPER_EVENT_FELL_ASLEEP,
  TEMPER_EVENT_SLEEP_FORCED,
  TEMPER_EVENT_WOKE,
  TEMPER_EVENT_ACCIDENT,
  TEMPER_EVENT_CONTEST_WON,
  TEMPER_EVENT_CONTEST_LOST,
  TEMPER_EVENT_WILL_STIMULUS,
  TEMPER_EVENT_BEHAVIOUR,
  TEMPER_EVENT_AMYGDALA, /* named for the output; the target is the intruder */
  TEMPER_EVENT_AMYGDALA_ENDED,
  TEMPER_EVENT_SCENT, /* a thing begins to give one off */
  TEMPER_EVENT_SCENT_ENDED,
  TEMPER_EVENT_CONTAGION, /* the target is whom it is caught from; rival_value is their level */
  TEMPER_EVENT_WARNING,
  TEMPER_N_EVENT_KINDS
} TemperEventKind;

typedef guint64 TemperEventKinds;

#define TEMPER_EVENTS_OF(kind) ((TemperEventKinds)1 << (kind))
#define TEMPER_ALL_EVENTS G_MAXUINT64

enum { TEMPER_MOST_CAUSES = 6 };

/* None means that it follows from the start, or from time passing. */
typedef struct {
  TemperEventId ids[TEMPER_MOST_CAUSES];
  int count;
} TemperCauses;

/* Its pointers lead into the model. */
typedef struct {
  TemperEventId id;
  gint64 tick;
  TemperEventKind kind;
  TemperThingId agent, target;
  TemperThingId actor; /* who brought a goal to its end */
  bool is_of_subgoal;
  bool is_stir;              /* of an intervention: it adds rather than sets */
  bool is_steer;             /* of an intervention: the value is a heading */
  bool is_sequel, is_repeat; /* of a behaviour: it follows in sequence; it goes on as before */
  bool has_value;
  TemperBehaviour behaviour;
  double value;
  const TemperPart *part;
  const char *name;        /* where it is not the part's */
  const char *text;        /* words said, or a warning */
  const TemperPart *rival; /* the goal that suspends this one, or the plan that is contested */
  double rival_value;      /* its priority or total; of a grade, the one before */
  TemperCauses causes;
} TemperEvent;

/* Copying this is much faster than the way in which compilers clear so large a struct. */
extern const TemperEvent temper_blank_event;

typedef void (*TemperEventSink) (const TemperEvent *event, void *data);

const char *temper_event_kind_name (TemperEventKind kind);
const char *temper_event_name (const TemperEvent *event);

static inline void
temper_causes_add (TemperCauses *self, TemperEventId cause)
{
  for (int i = 0; i < self->count; i++)
    if (self->ids[i] == cause)
      return;
  if (cause != 0 && self->count < TEMPER_MOST_CAUSES)
    self->ids[self->count++] = cause;
}
