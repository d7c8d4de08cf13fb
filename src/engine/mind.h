#pragma once

/* The parts of a mind, as the tick and each other call them. */

#include "engine/evaluate.h"

/* gauges.c */
void temper_gauges_start (const TemperAgent *agent);
void temper_gauges_pass_time (const TemperAgent *agent, double seconds);
void temper_gauges_retest (const TemperAgent *agent, TemperEventId cause);
void temper_gauge_stimulate (const TemperAgent *agent, int gauge, double amount,
                             TemperThingId source, TemperEventId cause);

/* The author is the one to thank or blame for the change, who need not be what it is about. */
void temper_gauge_stir (const TemperAgent *agent, int index, double amount, TemperThingId source,
                        TemperThingId author, TemperEventId cause);
void temper_gauge_set (const TemperAgent *agent, int gauge, double level, TemperThingId author,
                       TemperEventId cause);

/* For a need that follows a body: the others above would move the body instead. */
void temper_gauge_follow (const TemperAgent *agent, int gauge, double level, TemperEventId cause);

/* Takes a stimulus back, but leaves what others that still hold would give by themselves. */
void temper_gauge_withdraw (const TemperAgent *agent, int gauge, double amount, double still_held,
                            TemperEventId cause);

/* For an emotion with "per"; any other has one feeling for all. */
const TemperFeeling *temper_gauge_about (const TemperAgent *agent, int gauge, TemperThingId thing);

/* Lifts a gauge to a level if it is lower, making it about the source. */
void temper_gauge_hold (const TemperAgent *agent, int index, double level, TemperThingId source,
                        TemperEventId cause);
bool temper_gauge_would_turn_on (const TemperAgent *agent, int gauge, double level,
                                 TemperThingId source);

/* amygdala.c */
void temper_amygdala_appraise (const TemperAgent *agent);

/* These take any agent. The floor is the level at which it last held the gauge, or 0. */
double temper_amygdala_floor (const TemperAgent *agent, int gauge);
double temper_amygdala_read (const TemperAgent *agent, TemperReading reading);
TemperEventId temper_amygdala_cause_of (const TemperAgent *agent, TemperReading reading,
                                        TemperThingId *intruder);

/* concerns.c */
void temper_concerns_appraise (const TemperAgent *agent, double seconds);
double temper_concerns_boost (const TemperAgent *agent, int goal);

/* appraisal.c */
void temper_appraise_outcome (const TemperAgent *agent, TemperOutcome outcome, TemperWhose whose,
                              const TemperAppraised *appraised);
void temper_appraise_prospects (const TemperAgent *agent, TemperFrame *frame);
void temper_appraise_withdraw (const TemperAgent *agent, TemperFrame *frame, guint32 prospects,
                               TemperEventId cause);

/* outcomes.c */
void temper_outcome_spread (const TemperAgent *agent, const TemperGoal *goal, TemperOutcome outcome,
                            const TemperAppraised *appraised);
void temper_outcome_receive (const TemperAgent *agent, TemperThingId owner,
                             const TemperSignal *signal);
void temper_outcomes_witness (const TemperAgent *agent);

/* frames.c */
int temper_frame_new (const TemperAgent *agent, int goal, TemperThingId target, int depth);
void temper_frame_free (const TemperAgent *agent, int index, TemperEventId cause);
void temper_frame_free_children (const TemperAgent *agent, TemperFrame *frame, TemperEventId cause);

/* goals.c: one goal from adoption to end, whether it is held for itself or as a subgoal */
typedef struct {
  TemperOutcome outcome; /* pending while it goes on */
  TemperThingId actor;
  TemperCauses causes;
} TemperEnding;

void temper_goal_announce (const TemperAgent *agent, TemperFrame *frame,
                           const TemperCauses *causes);
bool temper_goal_review (const TemperAgent *agent, TemperFrame *frame, TemperEnding *ending);
TemperEventId temper_goal_end (const TemperAgent *agent, int index, const TemperEnding *ending,
                               bool is_felt);

/* intentions.c */
void temper_intentions_adopt (const TemperAgent *agent, int goal, TemperThingId target,
                              TemperEventId cause);
double temper_intention_priority (const TemperAgent *agent, int intention);
void temper_intentions_decide (const TemperAgent *agent);

/* choice.c */
double temper_plan_balance (const TemperAgent *agent, int index);

/* Its position among the goal's plans, or TEMPER_NONE. */
int temper_plans_find_candidate (const TemperAgent *agent, const TemperFrame *frame);

static inline bool
temper_plans_have_candidate (const TemperAgent *agent, const TemperFrame *frame)
{
  return temper_plans_find_candidate (agent, frame) != TEMPER_NONE;
}

/* motives.c */
double temper_plan_force (const TemperAgent *agent, int plan);
double temper_contest_chance (const TemperAgent *agent, int step);
bool temper_step_contest (const TemperContext *context, TemperFrame *frame, const TemperStep *step);

/* plans.c */
typedef enum {
  TEMPER_RUN_ALL,
  TEMPER_RUN_ENDINGS, /* only follows through what has already succeeded */
} TemperRunMode;

void temper_plans_reset (const TemperAgent *agent, TemperFrame *frame, TemperEventId cause);

/* True, with the ending, once the goal has ended. */
bool temper_plans_run (const TemperAgent *agent, TemperFrame *frame, TemperRunMode mode,
                       TemperEnding *ending);

/* steps.c: those instant steps that leave the frame where it is. False if the step fails. */
bool temper_step_take (const TemperAgent *agent, TemperFrame *frame, const TemperStep *step);
int temper_step_choose (const TemperContext *context, const TemperStep *choose);

/* actions.c: lasting steps */
TemperFrameStatus temper_action_begin (const TemperAgent *agent, TemperFrame *frame,
                                       const TemperStep *step);
void temper_actions_request (const TemperAgent *agent);
void temper_action_take_answer (const TemperAgent *agent, const TemperRequest *request);
double temper_action_reach (const TemperAgent *agent, TemperThingId thing);
bool temper_action_is_in_reach (const TemperAgent *agent, TemperThingId thing);

/* handling.c: push, take and drop */
void temper_handling_fill_request (const TemperContext *context, const TemperStep *step,
                                   TemperRequest *request);
void temper_handling_announce (const TemperAgent *agent, TemperFrame *frame,
                               const TemperRequest *request);

/* Finds who is to blame for what fails without the step's thing. */
TemperFrameStatus temper_handling_fail (const TemperAgent *agent, TemperFrame *frame,
                                        bool was_missed);

/* signals.c */
void temper_signal_send (const TemperAgent *agent, const TemperPart *part,
                         const TemperSignal *signal);

/* False if none was sent in the last tick and none is left to clear away, so that the next three
 * have nothing to do. */
bool temper_signals_are_waiting (TemperSim *sim);
void temper_signals_apply_changes (TemperSim *sim);
void temper_signals_gather_noises (TemperSim *sim);
void temper_signals_deliver (TemperSim *sim);
void temper_signals_receive (const TemperAgent *agent);
const TemperDelivery *temper_agent_inbox (const TemperAgent *agent, int *count);

/* changes.c */
typedef struct {
  bool is_stir;
  TemperValue value; /* for a stir: the amount and the source */
  TemperThingId author;
  TemperEventId cause;
} TemperChange;

void temper_change_apply (const TemperAgent *owner, TemperRef ref, const TemperChange *change);

/* True if any was due. */
bool temper_interventions_apply (TemperSim *sim, const TemperImposition *imposed, int n_imposed);
