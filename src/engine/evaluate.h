#pragma once

#include "engine/agent.h"

/* What an appraisal rule is told of a goal. */
typedef struct {
  double importance, likelihood;
  TemperThingId actor, owner, target;
  TemperEventId cause;
  double praiseworthiness;
} TemperAppraised;

typedef struct {
  TemperSim *sim;
  const TemperAgent *agent; /* NULL outside any agent */
  TemperThingId target;
  const gint32 *locals;
  const TemperAppraised *appraised;
} TemperContext;

static inline TemperContext
temper_context (const TemperAgent *agent, TemperThingId target)
{
  return (TemperContext){ agent->sim, agent, target, NULL, NULL };
}

static inline TemperContext
temper_context_of_frame (const TemperAgent *agent, const TemperFrame *frame)
{
  const TemperFrame *scope = temper_agent_frame (agent, frame->scope);

  return (TemperContext){ agent->sim, agent, scope->target, scope->words, NULL };
}

TemperValue temper_evaluate (const TemperContext *context, const TemperExpr *expr);

bool temper_is_true (const TemperContext *context, const TemperExpr *expr);

/* A condition that is not given holds. */
static inline bool
temper_holds (const TemperContext *context, const TemperExpr *expr)
{
  return !expr || temper_is_true (context, expr);
}

/* For what a reading sets off, which may lead back to that reading. That is a fault. */
TemperValue temper_evaluate_nested (const TemperContext *context, const TemperExpr *expr);
double temper_formula (const TemperContext *context, TemperSlot slot);

/* The agent's setting, within its range. NAN if none is given. */
static inline double
temper_setting (const TemperContext *context, TemperSlot slot)
{
  const double value = context->agent->row[slot];

  return isnan (value) ? temper_formula (context, slot) : value;
}

/* Whose the expression is about: its owner, or the agent itself. NULL if that is no thing. Other is
 * only room, which spares the agent itself a copy. */
static inline const TemperAgent *
temper_owner_of (const TemperContext *context, const TemperExpr *expr, TemperAgent *other)
{
  if (!expr->owner)
    return context->agent;

  const TemperThingId thing = temper_evaluate (context, expr->owner).thing;
  if (thing == TEMPER_NONE)
    return NULL;
  if (context->agent && thing == context->agent->id)
    return context->agent;
  *other = temper_agent_in (context->sim, context->sim->others, thing);
  return other;
}

/* False if the owner turns out not to have what the path names. */
static inline bool
temper_find_ref (const TemperAgent *owner, const TemperExpr *read, TemperRef *ref)
{
  *ref = read->ref;
  return !read->is_late || temper_blueprint_resolve (owner->blueprint, read->tail, ref);
}

static inline int
temper_need_grade (const TemperAgent *agent, int gauge)
{
  return (int)(temper_agent_feeling (agent, gauge)->level * TEMPER_TOP_GRADE + TEMPER_TOLERANCE);
}

TemperValue temper_read_uncommon (const TemperAgent *owner, TemperRef ref);

static inline TemperValue
temper_read (const TemperAgent *owner, TemperRef ref)
{
  if (ref.reading == TEMPER_READING_LEVEL)
    return temper_number (temper_agent_feeling (owner, ref.index)->level);
  if (ref.reading == TEMPER_READING_VALUE) {
    const TemperValue *value = &temper_agent_belief (owner, ref.index)->value;
    return (TemperValue){ value->number, value->thing };
  }
  if (ref.reading == TEMPER_READING_GRADE)
    return temper_number (temper_need_grade (owner, ref.index));
  if (ref.reading == TEMPER_READING_ON)
    return temper_number (temper_agent_feeling (owner, ref.index)->is_on);
  return temper_read_uncommon (owner, ref);
}

/* For sees, smells, hears and the others that ask what an owner perceives. */
TemperValue temper_evaluate_sense (const TemperContext *context, const TemperExpr *expr);

/* The thing that an argument of sees, smells or distance stands for, to this observer. */
TemperThingId temper_evaluate_for (const TemperContext *context, const TemperAgent *observer,
                                   const TemperExpr *argument);

/* The nearest percept that makes a sees or smells true, or NULL. */
const TemperPercept *temper_find_sensed (const TemperContext *context, const TemperAgent *observer,
                                         const TemperExpr *call, TemperPerceptFlags flags);

/* The delivery that makes a hears, told or sender true, or NULL. */
const TemperDelivery *temper_find_heard (const TemperContext *context, const TemperAgent *observer,
                                         const TemperExpr *call);

/* Why a condition has its present value. */
typedef struct {
  TemperCauses causes;
  TemperThingId thing; /* what it is about */
  TemperThingId actor; /* whose act made it so */
} TemperWitness;

/* Logs the percepts that it rests on, so call it only when something follows from the condition. */
TemperWitness temper_witness (const TemperContext *context, const TemperExpr *expr);

bool temper_witness_may_log (const TemperExpr *expr); /* takes NULL */

/* Logs nothing, so the causes leave out percepts. */
TemperWitness temper_witness_quietly (const TemperContext *context, const TemperExpr *expr);

/* Only what it is about, without logging anything. */
TemperThingId temper_witness_thing (const TemperContext *context, const TemperExpr *expr);
void temper_causes_add_witness (TemperCauses *causes, const TemperContext *context,
                                const TemperExpr *expr);

/* The same two for a quantity, in which only the side of a min or max that gives the value counts,
 * and no product that is 0. They take NULL. */
void temper_causes_add_measure (TemperCauses *causes, const TemperContext *context,
                                const TemperExpr *expr);
TemperThingId temper_measured_thing (const TemperContext *context, const TemperExpr *expr);
