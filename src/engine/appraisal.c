/* Applies the XML's rules on what happens to goals. No emotion is named here. */

#include "engine/mood.h"

/* The least change of likelihood that a rule which follows it is renewed for. */
#define NOTICEABLE 0.05

static TemperContext
rule_context (const TemperAgent *agent, const TemperAppraised *appraised)
{
  return (TemperContext){ agent->sim, agent, appraised->target, NULL, appraised };
}

static double
amount_of (const TemperContext *context, const TemperAppraisal *rule)
{
  const double amount = temper_setting (context, rule->amount);

  return isnan (amount) ? context->appraised->importance : amount;
}

/* The other party if there is one, or else what the goal was about. */
static TemperThingId
source_of (const TemperContext *context, const TemperAppraisal *rule)
{
  const TemperAppraised *appraised = context->appraised;

  if (rule->source)
    return temper_evaluate (context, rule->source).thing;
  if (rule->whose != TEMPER_WHOSE_OWN)
    return appraised->owner;
  return appraised->actor != TEMPER_NONE && appraised->actor != appraised->owner
             ? appraised->actor
             : appraised->target;
}

static void
stir (const TemperContext *context, const TemperAppraisal *rule, double amount)
{
  TemperEvent event = temper_event (context->agent, TEMPER_EVENT_STIMULUS, rule->part,
                                    source_of (context, rule), context->appraised->cause);

  if (amount == 0)
    return;
  temper_event_set_value (&event, amount);
  temper_gauge_stimulate (context->agent, rule->gauge, amount, event.target,
                          temper_sim_emit (context->sim, &event));
}

void
temper_appraise_outcome (const TemperAgent *agent, TemperOutcome outcome, TemperWhose whose,
                         const TemperAppraised *appraised)
{
  const TemperContext context = rule_context (agent, appraised);

  for (int i = 0; i < agent->blueprint->n_appraisals; i++) {
    const TemperAppraisal *rule = &agent->blueprint->appraisals[i];
    if (rule->on == outcome && rule->whose == whose && temper_holds (&context, rule->when))
      stir (&context, rule, temper_mood_bias (agent, rule->gauge, amount_of (&context, rule)));
  }
}

G_ALWAYS_INLINE static inline TemperAppraised
prospect_of (const TemperAgent *agent, const TemperFrame *frame)
{
  const TemperContext context = temper_context (agent, frame->target);
  const TemperGoal *goal = &agent->blueprint->goals[frame->goal];

  return (TemperAppraised){ temper_setting (&context, goal->importance),
                            frame->likelihood,
                            TEMPER_NONE,
                            agent->id,
                            frame->target,
                            frame->adoption,
                            temper_setting (&context, goal->praiseworthiness) };
}

/* By the importance that the goal had then: it may have sunk as the goal came near. */
static double
prospect_amount (const TemperAgent *agent, const TemperFrame *frame, const TemperAppraisal *rule)
{
  TemperAppraised prospect = prospect_of (agent, frame);
  const TemperContext context = rule_context (agent, &prospect);

  prospect.importance = frame->importance;
  if (rule->follows)
    prospect.likelihood = frame->felt_likelihood;
  return amount_of (&context, rule);
}

static double
still_held (const TemperAgent *agent, const TemperAppraisal *rule)
{
  double total = 0;

  for (int i = 0; i < agent->layout->n_frames; i++) {
    const TemperFrame *frame = temper_agent_frame (agent, i);
    if (frame->prospects & rule->prospect_bit)
      total += prospect_amount (agent, frame, rule);
  }
  return total;
}

void
temper_appraise_withdraw (const TemperAgent *agent, TemperFrame *frame, guint32 prospects,
                          TemperEventId cause)
{
  frame->prospects &= ~prospects;
  for (int i = 0; i < agent->blueprint->n_appraisals && prospects; i++) {
    const TemperAppraisal *rule = &agent->blueprint->appraisals[i];
    if (rule->prospect_bit & prospects)
      temper_gauge_withdraw (agent, rule->gauge, prospect_amount (agent, frame, rule),
                             still_held (agent, rule), cause);
  }
}

/* Each such rule stirs by the difference, so that what is taken back in the end is what was given.
 */
G_NO_INLINE static void
follow_likelihood (const TemperAgent *agent, TemperFrame *frame, const TemperContext *context)
{
  const double felt = frame->felt_likelihood;

  for (int i = 0; i < agent->blueprint->n_appraisals; i++) {
    const TemperAppraisal *rule = &agent->blueprint->appraisals[i];
    if (!rule->follows || !(frame->prospects & rule->prospect_bit))
      continue;

    frame->felt_likelihood = felt;
    const double before = prospect_amount (agent, frame, rule);
    frame->felt_likelihood = frame->likelihood;
    stir (context, rule, prospect_amount (agent, frame, rule) - before);
  }
  frame->felt_likelihood = frame->likelihood;
}

void
temper_appraise_prospects (const TemperAgent *agent, TemperFrame *frame)
{
  const TemperAppraised prospect = prospect_of (agent, frame);
  const TemperContext context = rule_context (agent, &prospect);

  if (frame->prospects == 0)
    frame->felt_likelihood = frame->likelihood;
  else if (temper_at_least (fabs (frame->likelihood - frame->felt_likelihood), NOTICEABLE))
    follow_likelihood (agent, frame, &context);
  for (int i = 0; i < agent->layout->n_prospect_rules; i++) {
    const TemperAppraisal *rule = &agent->blueprint->appraisals[agent->layout->prospect_rules[i]];
    const bool held = (frame->prospects & rule->prospect_bit) != 0;
    if (temper_holds (&context, rule->when) == held)
      continue;
    if (held) {
      temper_appraise_withdraw (agent, frame, rule->prospect_bit, frame->adoption);
    } else {
      frame->prospects |= rule->prospect_bit;
      frame->importance = prospect.importance;
      stir (&context, rule, prospect_amount (agent, frame, rule));
    }
  }
}
