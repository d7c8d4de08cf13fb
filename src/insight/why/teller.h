#pragma once

/* Inside an explanation: what its files share. All text lives in the explanation's arena. */

#include "base/i18n.h"
#include "engine/mind.h"
#include "insight/why/replay.h"
#include "insight/why/why.h"

/* Something perceived, and the act that lies behind it, if any. */
typedef struct {
  const char *clause;
  gint64 tick;
  TemperThingId agent;
  TemperPlace place;
  TemperEventId act;
} TemperNoticed;

typedef struct {
  TemperExplanation *out;
  const TemperModel *model;
  TemperReplay *replay;
  TemperSim *sim; /* the replay's still: whichever moment is being told of */
  int depth;

  /* Of the stretch of the chain that gives one agent's reasons for one thing. */
  TemperThingId agent;
  gint64 tick;
  TemperEventId event; /* 0 if it is about the tick as a whole */
  int first_link;
  TemperEventId effect; /* the event told before the one in hand, or 0 */
  bool has_told_choice, has_told_contest;
  const TemperPart **goals; /* those whose adoption has been told */
  int n_goals;
  /* What else a goal rests on, to come back to if the main line leads to nobody. */
  TemperEventId other_cause;
  TemperNoticed aside;
  bool is_after_percept;
  bool stops_at_own_acts; /* their reasons lead away from a “why not” */
  int n_callers;          /* of subgoals, that “why not” has gone up to */
} TemperTeller;

/* words.c */
const char *temper_say (TemperTeller *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
const char *temper_say_taking (TemperTeller *self, char *text); /* frees it; NULL stays NULL */
const char *temper_say_both (TemperTeller *self, const char *first, const char *second);
const char *temper_say_all (TemperTeller *self, const char *const *items, int count);
const char *temper_say_thing (TemperTeller *self, TemperThingId thing);
const char *temper_say_spaced (TemperTeller *self, const char *name);
const char *temper_say_name (TemperTeller *self, const char *element, const char *name);
const char *temper_say_kind (TemperTeller *self, int kind);
const char *temper_say_goal (TemperTeller *self, const TemperPart *goal, TemperThingId target);
const char *temper_say_plan (TemperTeller *self, TemperThingId agent, const TemperPart *plan);
const char *temper_say_number (TemperTeller *self, double value);
const char *temper_say_level (TemperTeller *self, double value);
const char *temper_say_time (TemperTeller *self, gint64 tick);
const char *temper_say_rate (TemperTeller *self, double per_second);
const char *temper_say_on_one_line (TemperTeller *self, const char *text);

/* With enough decimals to tell it from another number. */
const char *temper_say_beside (TemperTeller *self, double value, double other);

/* A link about the moment in the still. */
TemperChainLink *temper_link_add (TemperTeller *self, TemperLinkKind kind, TemperThingId agent,
                                  TemperPlace place, const char *text);
void temper_link_add_detail (TemperTeller *self, TemperChainLink *link, const char *text);

/* terms.c: the parts of an expression that are not true or false */
const char *temper_say_term (TemperTeller *self, const TemperContext *context,
                             const TemperExpr *expr);
const char *temper_say_formula (TemperTeller *self, const TemperContext *context,
                                const TemperExpr *expr);
const char *temper_say_sought (TemperTeller *self, const TemperContext *context,
                               const TemperAgent *observer, const TemperExpr *argument);

/* The feeling that a reading is of, and its gauge. NULL if it is of none. */
const TemperFeeling *temper_feeling_read_by (const TemperContext *context, const TemperExpr *read,
                                             TemperAgent *owner, const TemperGauge **gauge);

/* readings.c: a reading as a noun phrase. Each gives NULL for one that it has no words for. */
const char *temper_say_reading (TemperTeller *self, const char *owner, TemperReading reading);
const char *temper_say_reading_of_part (TemperTeller *self, const char *owner,
                                        const TemperPart *part, TemperReading reading);
const char *temper_bare_bodily_reading (TemperReading reading);

/* clauses.c: one test, told as it turns out. NULL for one that can never turn out otherwise. */
const char *temper_say_clause (TemperTeller *self, const TemperContext *context,
                               const TemperExpr *test);

/* A value, which is given in digits too, in the unit of what is measured. */
const char *temper_say_amount (TemperTeller *self, const TemperExpr *measured, double value,
                               const char *digits);

/* leads.c: what lies behind one test */
typedef struct {
  TemperEventId cause, act; /* the latter is what a percept is of */
  const char *drift;        /* a sentence, if time or chance has brought it about */
  bool is_percept, is_timed;
} TemperLead;

TemperLead temper_lead_of (TemperTeller *self, const TemperContext *context,
                           const TemperExpr *test);

/* writers.c: the entry or step that last set what is read, or 0. The second looks only at this tick
 * and the one before. */
TemperEventId temper_writer_of_setting (TemperTeller *self, const TemperContext *context,
                                        const TemperAgent *owner, const TemperExpr *read);
TemperEventId temper_fresh_writer (TemperTeller *self, const TemperContext *context,
                                   const TemperAgent *owner, const TemperExpr *read);

/* Whether it is of this tick or the one before. */
static inline bool
temper_is_fresh (const TemperSim *sim, TemperEventId event)
{
  return event != 0 && event >= sim->header->first_of_last_tick;
}

/* grounds.c: why a condition has its present value */
enum { TEMPER_MOST_CLAUSES = 6 };

typedef struct {
  const char *text; /* NULL if the condition is missing or constant */
  const TemperExpr *tests[TEMPER_MOST_CLAUSES];
  int n_tests;
  TemperEventId cause;       /* the change of a level, belief or goal that it chiefly rests on */
  TemperEventId first_cause; /* that of its first test, which may be another */
  TemperNoticed noticed;
  const char *drift; /* a sentence, if time alone has brought it about */
} TemperGrounds;

TemperGrounds temper_grounds_of (TemperTeller *self, const TemperContext *context,
                                 const TemperExpr *condition);

/* With "each", that the target is perceived at all is among the grounds. */
TemperGrounds temper_grounds_for_each (TemperTeller *self, const TemperContext *context,
                                       const TemperExpr *condition, TemperPlace place);

/* Like every function below that gives an event, this adds links and gives what to tell next, or 0
 * at the chain's end. Each takes the still to be at its event, and may leave it anywhere. */
TemperEventId temper_tell_grounds (TemperTeller *self, const TemperGrounds *grounds,
                                   TemperThingId agent);

/* Gives them as a detail, unless the percept that follows says it all. */
void temper_link_add_grounds (TemperTeller *self, TemperChainLink *link,
                              const TemperGrounds *grounds);

/* percepts.c */
const char *temper_say_seeing (TemperTeller *self, const char *observer, bool is_seen,
                               TemperThingId thing, const char *words);
TemperEventId temper_tell_noticed (TemperTeller *self, const TemperNoticed *noticed);
TemperEventId temper_tell_percept (TemperTeller *self, const TemperEvent *event);
TemperEventId temper_act_behind (const TemperAgent *observer, TemperThingId thing);

/* chain.c */
void temper_tell_from (TemperTeller *self, TemperEventId id);

/* acts.c */
bool temper_event_is_act (const TemperEvent *event);
TemperEventId temper_tell_act (TemperTeller *self, const TemperEvent *event, TemperLinkKind kind);
TemperEventId temper_tell_doing (TemperTeller *self, const TemperAgent *agent,
                                 const TemperFrame *root);
TemperEventId temper_tell_script (TemperTeller *self, const TemperEvent *event);

/* plans.c */
TemperEventId temper_tell_plan_start (TemperTeller *self, const TemperEvent *event);
const TemperFrame *temper_frame_of_plan (const TemperAgent *agent, const TemperEvent *event);
int temper_position_of (const TemperGoal *goal, int plan);
bool temper_plan_was_tried (const TemperAgent *agent, const TemperFrame *frame, int position);

/* Why the plan at this position among its goal's is not open to the frame. NULL if it is. */
const char *temper_say_closed_plan (TemperTeller *self, const TemperAgent *agent,
                                    const TemperFrame *frame, int position);

/* failures.c. Unless the chain goes on from it, this adds just the one link. */
TemperEventId temper_tell_plan_end (TemperTeller *self, const TemperEvent *event, bool goes_on);

/* goals.c */
TemperEventId temper_tell_adoption (TemperTeller *self, const TemperEvent *event);
TemperEventId temper_tell_goal_end (TemperTeller *self, const TemperEvent *event);

/* choices.c */
const TemperFrame *temper_root_of (const TemperAgent *agent, int intention);
void temper_tell_choice (TemperTeller *self, TemperEventId adoption);
TemperEventId temper_tell_switch (TemperTeller *self, const TemperEvent *event);

/* Why the one intention is chosen over the other, with the still at that choice. */
TemperChainLink *temper_tell_contention (TemperTeller *self, const TemperAgent *agent, int winner,
                                         int loser);
double temper_commitment_to (const TemperAgent *agent, int intention); /* 0 unless it is running */

/* feelings.c */
TemperEventId temper_tell_crossing (TemperTeller *self, const TemperEvent *event);
const char *temper_say_drift (TemperTeller *self, const TemperAgent *agent,
                              const TemperGauge *gauge);

/* stimuli.c */
TemperEventId temper_tell_stimulus (TemperTeller *self, const TemperEvent *event);
TemperEventId temper_tell_contagion (TemperTeller *self, const TemperEvent *event);

/* body.c */
TemperEventId temper_tell_body (TemperTeller *self, const TemperEvent *event);
const char *temper_say_body_amount (TemperTeller *self, TemperReading reading, const char *digits);

/* For a false test that wants a higher grade of a body's need: where that grade begins. False for
 * any other test. */
bool temper_tell_missing_grade (TemperTeller *self, const TemperContext *context,
                                const TemperExpr *test);

/* NULL for a reading that time does not move. */
const char *temper_say_body_drift (TemperTeller *self, const TemperAgent *agent,
                                   TemperReading reading);

/* Whether sleep keeps the intention from being chosen, and why it does. */
bool temper_sleeps_through (const TemperAgent *agent, int intention);
const char *temper_say_sleeping_through (TemperTeller *self, const TemperAgent *agent,
                                         int intention);

/* motives.c */
void temper_tell_motive (TemperTeller *self, const TemperAgent *agent, const TemperFrame *frame);
void temper_tell_contest (TemperTeller *self, const TemperEvent *event);

/* Of a contest that the plan has since won, if any. It leaves the still at the plan's start. */
void temper_tell_victory (TemperTeller *self, const TemperEvent *plan_start);

/* False if it is only their order that puts the chosen plan before the other. */
bool temper_tell_outweighed (TemperTeller *self, const TemperAgent *agent, const TemperPlan *plan,
                             const TemperPlan *chosen);

/* amygdala.c */
TemperEventId temper_tell_amygdala (TemperTeller *self, const TemperEvent *event);
TemperEventId temper_tell_emission (TemperTeller *self, const TemperEvent *event);

/* atoms.c */
TemperEventId temper_tell_behaviour (TemperTeller *self, const TemperEvent *event);
void temper_tell_absent_atom (TemperTeller *self, const TemperAtom *atom);
TemperEventId temper_tell_will_stimulus (TemperTeller *self, const TemperEvent *event);

/* why.c: what the agent is doing when the question’s tick is over */
void temper_tell_present (TemperTeller *self);

/* absent-goals.c and absent-plans.c: why not, at the question's tick */
void temper_tell_absent_goal (TemperTeller *self, const TemperGoal *goal);
void temper_tell_absent_plan (TemperTeller *self, const TemperPlan *plan);

/* In one sentence, with the still at a choice. NULL for a goal that is held, or only a subgoal. */
const char *temper_say_unheld (TemperTeller *self, const TemperAgent *agent,
                               const TemperGoal *goal);

/* turns.c: the values that would have turned a decision. The still must be at that decision. */
void temper_tell_turns (TemperTeller *self, const TemperContext *context,
                        const TemperExpr *condition, const TemperPart *part);
void temper_tell_winning_priority (TemperTeller *self, const TemperAgent *agent, int winner,
                                   int loser);
