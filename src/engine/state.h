#pragma once

/* A run's state is one block without pointers, so a copy is a snapshot:
 *
 *   header | bodies | grips | stocks | a block for each thing | the air | rows of settings
 *
 * A thing's block holds only the parts that its blueprint needs. */

#include "engine/world.h"
#include "theory/mood.h"

typedef struct {
  gint64 tick;
  guint64 seed;
  TemperEventId next_event;
  TemperEventId first_of_tick, first_of_last_tick;
} TemperHeader;

/* As a number, a thing is 1 and no thing is 0. */
typedef struct {
  double number;
  TemperThingId thing;
  int zero; /* in place of padding, which would bring stray bytes into the state */
} TemperValue;

/* A directed emotion has several: the summary, the level for strangers, then one for each thing. */
typedef struct {
  double level;
  TemperThingId target;
  TemperThingId author; /* whose act last changed the level */
  gint32 stirred_tick;
  bool is_on;
  TemperEventId stimulus, crossing;
} TemperFeeling;

typedef struct {
  TemperValue value;
  TemperThingId setter;
  TemperEventId cause;
} TemperHeld;

/* Followed by the things that a trigger with "each" is true of. */
typedef struct {
  TemperEventId onset;
  int n_active;
  TemperThingId source;
} TemperWatch;

typedef struct {
  guint32 achieved, failed;
  TemperEventId latest;
} TemperTally;

/* A place for one held goal. It outlives the goal, to time the retry. */
typedef struct {
  int root; /* the frame, while the goal is held */
  TemperThingId target;
  gint32 adopted_tick, retry_tick;
  guint8 appraised; /* a bit for each outcome felt since "when" was last false */
  bool has_run, is_wanted;
} TemperIntention;

typedef enum {
  TEMPER_FRAME_FREE,
  TEMPER_FRAME_READY,   /* about to take its step */
  TEMPER_FRAME_AGAIN,   /* about to test a repeat for another round */
  TEMPER_FRAME_LASTING, /* in a lasting step */
  TEMPER_FRAME_OVERDUE, /* in an errand whose time is up: only its "until" can still save it */
  TEMPER_FRAME_CALLING, /* waiting for its children: a subgoal, or parallel branches */
  TEMPER_FRAME_STEP_DONE,
  TEMPER_FRAME_STEP_FAILED,
} TemperFrameStatus;

/* One goal being pursued, or one branch of a parallel block. Frames form a tree for each intention.
 */
typedef struct {
  gint16 child, sibling;
  gint16 scope; /* the goal's frame, which holds the target and the locals */
  guint8 status, depth;
  int goal, plan, step;
  TemperThingId target;
  TemperThingId subject; /* of the lasting step */
  TemperThingId culprit; /* of the latest failure */
  gint32 remaining;      /* ticks; negative if the step has no end in time */
  gint32 airborne;       /* ticks into a jump */
  gint32 waypoint;       /* that a patrol is making for */
  guint32 prospects;     /* the rules on pending goals that now hold */
  double amount;         /* consumed each tick, or the height of the jump */
  double likelihood;
  double importance;      /* when a prospect was last stirred */
  double felt_likelihood; /* that the rules which follow it last went by */
  TemperEventId adoption, plan_start, latest;
  gint32 words[]; /* the locals, then a bit for each plan tried */
} TemperFrame;

typedef struct {
  TemperVec place;
  TemperThingId thing;
  gint32 tick;
} TemperMemory;

typedef enum {
  TEMPER_SIGNAL_SOUND,
  TEMPER_SIGNAL_MESSAGE,
  TEMPER_SIGNAL_CHANGE,
  TEMPER_SIGNAL_ACHIEVED,
  TEMPER_SIGNAL_FAILED,
  TEMPER_SIGNAL_SHOWN_ACHIEVED, /* for onlookers to look at; "to" is whose doing it was */
  TEMPER_SIGNAL_SHOWN_FAILED,
} TemperSignalKind;

/* What an agent does to others, waiting a tick in its outbox. */
typedef struct {
  TemperSignalKind kind;
  int step;
  TemperThingId to; /* TEMPER_NONE: all in earshot */
  bool knows_place;
  TemperValue value; /* for an outcome: the importance and the goal's target */
  double likelihood, praiseworthiness;
  TemperVec origin, place; /* of the sender, and of the thing in value */
  TemperEventId cause;
} TemperSignal;

static inline bool
temper_signal_is_shown (const TemperSignal *self)
{
  return self->kind >= TEMPER_SIGNAL_SHOWN_ACHIEVED;
}

/* Imposed from outside, over whatever the plans want of the legs. */
typedef struct {
  gint64 last_tick;
  double heading;
  TemperEventId cause;
} TemperSteering;

typedef struct {
  int running; /* an intention */
  int free_frame;
  int n_memories;
  int steps_taken;             /* in this tick */
  int n_signals[2];            /* by the parity of the tick that sent them */
  TemperEventId latest_ending; /* what made room for a goal to resume */
  TemperSteering steering;
} TemperMind;

typedef struct {
  TemperLevels levels;
  TemperActivity activity, usual_activity;
  guint8 grades[TEMPER_N_URGES];
  bool has_collapsed;   /* asleep by force, not by a plan */
  gint32 accident_tick; /* of the latest, or TEMPER_NONE */
  TemperVec accident_place;
  TemperEventId sleep_change, accident;
  TemperEventId reliefs[TEMPER_N_URGES]; /* what last worked against each need */

  /* What the lasting steps ask, within a tick; or TEMPER_NONE */
  int exertion, sleeping_frame, voiding_frame;
} TemperVitals;

typedef struct {
  TemperPad point;
  TemperEventId
      cause; /* the crossing of the emotion that last pulled hardest, or a change from outside */
} TemperMoodState;

/* A gauge that time alone moves. */
typedef struct {
  const TemperGauge *gauge;
  int index, feeling;
  TemperSlot rest; /* the level at which it stays; TEMPER_NONE for a need or a directed emotion */
} TemperDrift;

/* Where the parts of a thing's block stand, in bytes from its start, and how many fit. */
typedef struct {
  int size;
  int feelings, beliefs, tallies, intentions, frames, memories, signals, vitals, mood, arousal,
      emissions, improviser;
  int n_intentions, n_frames, frame_size, n_memories, n_signals;
  int *first_feeling;                    /* by gauge, and one past the last */
  int *watches;                          /* by trigger */
  int *n_watched;                        /* by trigger */
  int *first_intention;                  /* by goal, and one past the last */
  TemperDrift *drifts;                   /* ended by one without a gauge */
  int *prospect_rules, n_prospect_rules; /* the appraisals of pending goals */
  bool *is_sensory;                      /* by plan: explaining its "when" may log percepts */
  int *goal_of;                          /* by intention */
} TemperLayout;

enum { TEMPER_DEEPEST_SUBGOAL = 32, TEMPER_MOST_STEPS_A_TICK = 1000 };

void temper_layout_init (TemperLayout *self, TemperArena *arena, const TemperModel *model,
                         const TemperBlueprint *blueprint);

/* Whether it is held apart for each target. */
bool temper_goal_has_instances (const TemperGoal *goal);
