#pragma once

#include "base/source.h"
#include "model/gesture.h"
#include "model/readings.h"
#include "model/settings.h"
#include "model/shape.h"
#include "theory/mage.h"
#include "theory/murray.h"

/* A blueprint is a declaration merged with its kinds and compiled. Things that differ only in name
 * and place share one. Its parts refer to each other by index. */

enum { TEMPER_NONE = -1 };

typedef struct TemperExpr TemperExpr;
typedef struct TemperPhysiology TemperPhysiology;
typedef struct TemperMood TemperMood;
typedef struct TemperAmygdala TemperAmygdala;
typedef struct TemperRepertoire TemperRepertoire;

/* An index into a thing's row of tunable settings. */
typedef int TemperSlot;

enum { TEMPER_ORIGIN_DEFAULT = -1, TEMPER_ORIGIN_OWN = -2 };

typedef struct {
  double value; /* at the start; NAN means the formula, or that none is given */
  const TemperExpr *formula;
  TemperSetting setting;
  TemperSlot follows; /* gives the value when none is given */
  int origin;         /* the kind that gave the value, or a TEMPER_ORIGIN_ */
  const char *text;   /* the formula as written */
} TemperSlotInfo;

/* Anything in a blueprint that has settings. */
typedef struct {
  TemperElement element;
  const char *name;              /* as written; NULL if it has none */
  const char *label;             /* what a reader is shown */
  const char *path;              /* below the thing, as written: "goal.eat". NULL if it has none */
  const char *story, *story_end; /* sentences for the story, if the file gives them */
  int index;                     /* in the blueprint's array for that element */
  TemperSlot first_slot;
  int n_slots;
  TemperPlace place;
} TemperPart;

typedef struct {
  const TemperPart *part;
  bool is_need, is_enabled, is_exponential;
  int per_kind, capacity;
  int urge; /* the TemperUrge whose grade it follows, or TEMPER_NONE */
  TemperSlot threshold, release, start, base, rise, decay, growth;
} TemperGauge;

typedef struct {
  const TemperPart *part;
  guint64 word; /* matches a message's */
  const TemperExpr *start;
} TemperBelief;

typedef struct {
  const TemperPart *part;
  int scent;
  const TemperExpr *when;
  TemperSlot rate;
} TemperEmitter;

typedef enum {
  TEMPER_CAUGHT_BY_SIGHT,
  TEMPER_CAUGHT_BY_HEARING,
  TEMPER_CAUGHT_BY_BOTH
} TemperCaughtBy;

typedef struct {
  const TemperPart *part;
  const char *key; /* the emotion's folded name */
  int gauge, kind;
  TemperCaughtBy by;
  TemperSlot susceptibility;
} TemperContagion;

/* A threat or an opportunity. */
typedef struct {
  const TemperPart *part, *concern;
  const TemperExpr *when, *source;
  int each_kind, capacity, gauge, adopted_goal, boosted_goal;
  TemperSlot amount, rate, boost;
} TemperTrigger;

typedef enum {
  TEMPER_OUTCOME_ACHIEVED,
  TEMPER_OUTCOME_FAILED,
  TEMPER_OUTCOME_PENDING,
  TEMPER_OUTCOME_DROPPED
} TemperOutcome;

typedef enum { TEMPER_WHOSE_OWN, TEMPER_WHOSE_OTHER, TEMPER_WHOSE_SEEN } TemperWhose;

enum { TEMPER_MOST_PROSPECTS = 32 };

typedef struct {
  const TemperPart *part;
  TemperOutcome on;
  TemperWhose whose;
  bool follows;         /* the likelihood of a pending goal */
  guint32 prospect_bit; /* for a rule on pending goals */
  const TemperExpr *when, *source;
  int gauge;
  TemperSlot amount;
} TemperAppraisal;

typedef enum {
  TEMPER_ADOPTED_WHEN,
  TEMPER_ADOPTED_AT_START,
  TEMPER_ADOPTED_BY_CONCERN,
  TEMPER_ADOPTED_NEVER, /* a subgoal, or switched off */
} TemperAdoption;

typedef enum {
  TEMPER_LAYER_MENTAL,
  TEMPER_LAYER_EMOTIONAL,
  TEMPER_LAYER_PHYSIOLOGICAL
} TemperLayer;

typedef struct {
  const TemperPart *part;
  bool is_declared, is_enabled, restarts, is_boosted;
  TemperAdoption adoption;
  TemperLayer layer;
  bool answers[TEMPER_N_URGES]; /* so that the need can wake a sleeper for it */
  const TemperExpr *when, *target, *achieved_when, *failed_when, *maintained;
  int each_kind, capacity;
  int *plans, n_plans; /* in the order in which they are tried */
  TemperSlot priority, rank, commitment, importance, likelihood, praiseworthiness, retry;
} TemperGoal;

typedef struct {
  const TemperPart *part;
  TemperMurraySet needs[TEMPER_N_ROLES];
  TemperSlot secondary_gamma, opposing_gamma;
} TemperMotive;

/* A need that a plan supports or, with a negative weight, undermines. */
typedef struct {
  int need;
  double weight;
} TemperNeedEffect;

typedef struct {
  const TemperPart *part;
  int goal, first_step;
  int first_contest; /* a step, or TEMPER_NONE */
  const TemperExpr *when, *maintained;
  const TemperMotive *motive;
  TemperNeedEffect *effects;
  int n_effects;
} TemperPlan;

typedef struct {
  const TemperPart *part;
  TemperElement element;
  int parent, next, child, otherwise; /* steps */

  const TemperExpr *subject;   /* the thing that it is done to */
  const TemperExpr *condition; /* when, while or until */
  const TemperExpr *value;     /* what is set or told; bind's score; stir's target; push's aim; the
                                  force that a contest opposes */
  const TemperExpr *changed;   /* the path that set or stir changes */
  const char *text;            /* the words, or the name of the sound, message or bound thing */
  guint64 word;                /* the hash of that name */
  int index;                   /* the goal, the local, the need, or a contest's own plan */
  int activity;                /* a TemperActivity, or TEMPER_NONE to go by the speed */
  const TemperExpr **route;
  int n_waypoints;
  bool ends_with_first;
  TemperGesture gesture, pose; /* only for drawing */
  TemperSlot duration, amount, pace, distance, x, y, cohere, separate, match, spacing, die, roll;
} TemperStep;

typedef struct {
  int index;
  int kind;
  bool is_agent;
  bool is_place;        /* a named rectangle, never solid and never perceived */
  bool remembers;       /* something in it goes by the places of things */
  bool tunes_itself;    /* a plan sets a setting, so no two things can share a row */
  int memory, n_locals; /* n_locals: the most that any one plan needs */
  TemperShape shape;
  int colour;          /* 0xrrggbb, or TEMPER_NONE */
  const char *picture; /* the file's resolved path, or NULL */
  bool is_fixed;
  double radius, stock, friction, wear;
  double width, height; /* of a place */
  TemperFloor floor;    /* likewise */
  TemperSlot speed, jump, reach, sight, angle, smell, hearing, scale, picture_width;
  TemperSlot cower, bristle, perk, droop;
  TemperSlot food_water, food_energy; /* TEMPER_NONE without <nutrients> */
  TemperSlot profile; /* the first of Murray's needs; TEMPER_NONE without a profile or a motive */
  const TemperPhysiology *physiology; /* NULL without a body */
  const TemperAmygdala *amygdala;     /* NULL without one, or if it is switched off */
  const TemperMood *mood;             /* NULL without a mood or a personality */
  TemperContagion *contagions;
  int n_contagions;
  bool witnesses; /* it has a rule on the goals of those whom it perceives */
  TemperEmitter *emitters;
  int n_emitters;
  TemperRepertoire *repertoire; /* NULL without one */

  const struct TemperNode *declaration; /* merged with its kinds; only if asked for */
  GHashTable *parts;                    /* by folded path; the thing itself is "" */
  TemperSlotInfo *slots;
  TemperGauge *gauges;
  TemperBelief *beliefs;
  TemperTrigger *triggers;
  TemperAppraisal *appraisals;
  TemperGoal *goals;
  TemperPlan *plans;
  TemperStep *steps;
  const TemperExpr **expressions; /* of all its parts */
  int n_expressions;
  int n_slots, n_gauges, n_beliefs, n_triggers, n_appraisals, n_goals, n_plans, n_steps;
} TemperBlueprint;
