#pragma once

#include "run/trace.h"

/* Why an agent does what it does, or why not something else: a chain of sentences that leads from
 * the action back to its cause. It is read from a replay, so asking never touches the run. */

typedef enum {
  TEMPER_LINK_ACTION,
  TEMPER_LINK_PLAN,
  TEMPER_LINK_PRIORITY,
  TEMPER_LINK_GOAL,
  TEMPER_LINK_THRESHOLD,
  TEMPER_LINK_CONCERN,
  TEMPER_LINK_APPRAISAL,
  TEMPER_LINK_CONTAGION,
  TEMPER_LINK_MOTIVE,
  TEMPER_LINK_CONTEST,
  TEMPER_LINK_RULES,
  TEMPER_LINK_SCORES,
  TEMPER_LINK_BODY,
  TEMPER_LINK_TURN,    /* the value that would have turned a decision */
  TEMPER_LINK_EARLIER, /* the chain is cut short here, and can go on */
  TEMPER_LINK_ACT,     /* of another agent; the chain can go on into its reasons */

  /* Nothing lies behind these, except that a percept may be of an act. */
  TEMPER_LINK_PERCEPT,
  TEMPER_LINK_SCRIPT,
  TEMPER_LINK_TIME,
  TEMPER_LINK_START,
  TEMPER_N_LINK_KINDS
} TemperLinkKind;

typedef struct {
  TemperLinkKind kind;
  const char *text;
  const char **details; /* the sums and clauses behind it, a sentence each */
  int n_details;
  gint64 tick;
  TemperThingId agent;
  TemperPlace place; /* without a source if no line is to blame */

  /* Of a turn that one setting makes: its path below the agent, and the value. */
  const char *path;
  double value;
} TemperChainLink;

typedef struct {
  TemperThingId agent;
  gint64 tick;
  TemperEventId event;      /* if given, it is asked about instead of the agent and tick */
  const TemperPart *absent; /* if given, the agent's part to ask “why not” of */
  int depth;                /* how many times to go on where the chain would stop */

  /* Words a time in the run, as a new string. If NULL, times are given as 1:02:03. */
  char *(*word_time) (const TemperModel *model, double seconds);
} TemperQuestion;

typedef struct {
  TemperModel *model;
  TemperArena *arena;
  TemperQuestion question; /* with the event's agent and tick filled in */
  const char *title;
  TemperChainLink **links;
  int n_links;
  TemperThingId onward; /* whose reasons a greater depth would add, or TEMPER_NONE */
} TemperExplanation;

/* Needs only the trace's keyframes, and may run on any thread. NULL if the trace has not come so
 * far, or if there is no memory for a replay. */
TemperExplanation *temper_why_ask (TemperTrace *trace, const TemperQuestion *question);
void temper_explanation_free (TemperExplanation *self);

/* What “why not” can be asked of: the goals, the plans, then any atoms. NULL past the last. */
const TemperPart *temper_askable_part (const TemperBlueprint *blueprint, int index);

/* The first of those, by its name, label or path in any case. Otherwise NULL, with the cause
 * and mend in problem as a new string unless that is NULL. */
const TemperPart *temper_find_goal_or_plan (const TemperModel *model, TemperThingId agent,
                                            const char *name, char **problem);

/* A word to head the link with. */
const char *temper_link_heading (const TemperChainLink *link);

/* As "dog.xml:12", in a new string. NULL if it has no place. */
char *temper_link_where (const TemperChainLink *link);

/* As the question wants it, in a new string. */
char *temper_explanation_time (const TemperExplanation *self, gint64 tick);

/* The title, then a line for each link and detail, as a new string. */
char *temper_explanation_to_text (const TemperExplanation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperExplanation, temper_explanation_free)
