#pragma once

/* What the rules of the lint share. */

#include "insight/lint/lint.h"

/* The values that an expression can take, or more. */
typedef struct {
  double low, high;
} TemperSpan;

typedef struct {
  const TemperModel *model;
  GHashTable *verdicts;
  GHashTable *changed; /* the folded paths, below any owner, that something sets or stirs */
  GHashTable
      *raised; /* by path: "set" if anything sets it, or else "stir" if a plan can raise it */
  GHashTable *tested;  /* the gauges whose "on" is read */
  GHashTable *named;   /* the things that agents name, plus one */
  GHashTable *uttered; /* by word: a step that makes that sound or sends that message */
  GHashTable *stirred; /* by path: a double, the most that the timeline adds to it */
  int n_suggestions;

  const TemperBlueprint *blueprint; /* the one being looked at */
  const char *agent;                /* the first thing that has it */
  const double *ceilings;           /* by gauge; NULL until they are known */
} TemperLinter;

/* lint.c. A place is warned of only if every agent that has it is at fault there. This takes over
 * the warning, which is NULL if this agent is not. */
void temper_linter_judge (TemperLinter *self, TemperPlace place, const char *rule, char *warning);

/* Whether to search for the name that was meant. Past the warnings that are listed, it is not. */
bool temper_linter_may_suggest (TemperLinter *self);

/* Whether a place is in the scenario itself. A library cannot know who will be in the scene. */
bool temper_linter_is_in_scenario (const TemperLinter *self, TemperPlace place);

typedef void (*TemperExprVisit) (TemperLinter *self, const TemperExpr *expr);

/* spans.c */
TemperSpan temper_linter_span (const TemperLinter *self, const TemperExpr *expr);
TemperSpan temper_linter_slot_span (const TemperLinter *self, TemperSlot slot);
bool temper_linter_is_changed (const TemperLinter *self, const TemperPart *part, const char *word);
bool temper_linter_lacks_sense (const TemperLinter *self, TemperOp sense);

static inline bool
temper_span_is_false (TemperSpan span)
{
  return span.low == 0 && span.high == 0;
}

static inline bool
temper_span_is_true (TemperSpan span)
{
  return span.low > TEMPER_TOLERANCE || span.high < -TEMPER_TOLERANCE;
}

/* conditions.c: why a condition can never be true, with the mend, as a new string; or NULL. */
char *temper_linter_why_never (const TemperLinter *self, const TemperExpr *condition);
char *temper_linter_why_none_perceived (const TemperLinter *self, int kind, TemperPlace place);

/* The rules, for the blueprint being looked at. */
void temper_linter_find_ceilings (TemperLinter *self, double *ceilings);
void temper_linter_check_thresholds (TemperLinter *self);
void temper_linter_check_goals (TemperLinter *self);
void temper_linter_check_concerns (TemperLinter *self);
void temper_linter_check_members (TemperLinter *self);

/* And for the whole model. */
void temper_linter_check_listening (TemperLinter *self, const TemperExpr *expr);
void temper_linter_check_things (TemperLinter *self);
