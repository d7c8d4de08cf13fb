/* What lies behind one test of a condition: an event, a percept, or time alone. */

#include "engine/mood.h"
#include "engine/smell.h"
#include "insight/why/teller.h"

typedef struct {
  TemperTeller *teller;
  const TemperContext *context;
  TemperLead lead;
} Search;

static void
note_cause (Search *self, TemperEventId cause)
{
  self->lead.cause = MAX (self->lead.cause, cause);
}

static void
note_act (Search *self, TemperEventId act)
{
  self->lead.is_percept = true;
  self->lead.act = MAX (self->lead.act, act);
}

static void
trace_sense (Search *self, const TemperExpr *call)
{
  const TemperContext *context = self->context;
  TemperAgent room;
  const TemperAgent *observer = temper_owner_of (context, call, &room);

  self->lead.is_percept = true;
  if (!observer)
    return;
  if (call->op == TEMPER_OP_SCENT)
    note_act (self, temper_agent_sniff (observer, call->index).cause);
  else
    note_act (self, temper_act_behind (context->agent, temper_witness_thing (context, call)));
  if (call->right)
    note_act (self, temper_act_behind (context->agent,
                                       temper_evaluate_for (context, observer, call->left)));
}

/* A level that lies on the side of the limit to which time takes it has got there by itself, unless
 * it has only just been stirred, or began there. */
static void
trace_level (Search *self, const TemperAgent *owner, const TemperGauge *gauge,
             const TemperFeeling *feeling, double limit)
{
  const TemperContext own = temper_context (owner, TEMPER_NONE);
  const double start = temper_setting (&own, gauge->start);
  const double rest = gauge->is_need ? owner->row[gauge->growth] > 0 : owner->row[gauge->base];
  const bool is_high = temper_at_least (feeling->level, limit);
  const bool is_stirred = feeling->stirred_tick >= temper_sim_tick (owner->sim) - 1;
  const bool began_there =
      isnan (limit) ? feeling->level == start : is_high == temper_at_least (start, limit);

  if (feeling->stimulus != 0 &&
      (is_stirred || is_high != temper_at_least (rest, limit) || gauge->urge != TEMPER_NONE))
    note_cause (self, feeling->stimulus);
  else if (gauge->urge == TEMPER_NONE && (feeling->stimulus != 0 || !began_there))
    self->lead.drift = temper_say_drift (self->teller, owner, gauge);
}

/* On the side of the limit where it rests, a mood is not there because of what last moved it. */
static void
trace_mood (Search *self, const TemperAgent *owner, TemperReading reading, double limit)
{
  const TemperMoodState *mood = temper_agent_mood (owner);
  const int axis = (int)reading - TEMPER_READING_PLEASURE;
  const double rest = temper_mood_rest (owner->blueprint->mood, owner->row).axes[axis];

  if (mood->cause != 0 && !isnan (limit) && !temper_is_fresh (owner->sim, mood->cause) &&
      temper_at_least (mood->point.axes[axis], limit) == temper_at_least (rest, limit))
    self->lead.drift =
        temper_say (self->teller, _ ("With time %s’s mood returns towards its resting point."),
                    temper_say_thing (self->teller, owner->id));
  else
    note_cause (self, mood->cause);
}

static void
trace_body (Search *self, const TemperAgent *owner, const TemperExpr *read, TemperEventId cause)
{
  const gint64 now = temper_sim_tick (owner->sim);
  const char *drift = temper_say_body_drift (self->teller, owner, read->ref.reading);
  const TemperEventId writer = temper_fresh_writer (self->teller, self->context, owner, read);

  if (writer != 0)
    note_cause (self, writer);
  else if (!drift || temper_is_fresh (owner->sim, cause))
    note_cause (self, cause);
  else if (now > 0)
    self->lead.drift = drift;
}

static void
trace_read (Search *self, const TemperExpr *read, double limit)
{
  const TemperReading reading = read->ref.reading;
  const TemperWitness witness = temper_witness_quietly (self->context, read);
  const TemperGauge *gauge = NULL;
  TemperAgent room;
  const TemperAgent *owner = temper_owner_of (self->context, read, &room);
  const TemperFeeling *feeling = temper_feeling_read_by (self->context, read, &room, &gauge);

  if (!owner)
    self->lead.is_percept = true;
  else if (feeling && reading == TEMPER_READING_LEVEL)
    trace_level (self, owner, gauge, feeling, limit);
  else if (reading == TEMPER_READING_SETTING)
    note_cause (self, temper_writer_of_setting (self->teller, self->context, owner, read));
  else if (temper_reading_is_of_mood (reading) && owner->blueprint->mood)
    trace_mood (self, owner, reading, limit);
  else if (temper_reading_is_bodily (reading) && owner->blueprint->physiology)
    trace_body (self, owner, read, witness.causes.ids[0]);
  else if (reading >= TEMPER_READING_X && reading <= TEMPER_READING_VELOCITY)
    note_act (self, temper_act_behind (self->context->agent, owner->id));
  else if (reading == TEMPER_READING_STOCK || reading == TEMPER_READING_CARRIER)
    note_act (self, witness.causes.ids[0]);
  else
    note_cause (self, witness.causes.ids[0]);
}

static void
trace (Search *self, const TemperExpr *expr, double limit)
{
  const TemperContext *context = self->context;

  if (!expr)
    return;
  if (expr->op == TEMPER_OP_READ) {
    trace_read (self, expr, limit);
  } else if (expr->op >= TEMPER_OP_HEARS && expr->op <= TEMPER_OP_SENDER) {
    note_act (self, temper_witness_quietly (context, expr).causes.ids[0]);
  } else if (expr->op >= TEMPER_OP_SEES && expr->op <= TEMPER_OP_DISTANCE) {
    trace_sense (self, expr);
  } else if (expr->op == TEMPER_OP_NEAREST || expr->op == TEMPER_OP_WIND) {
    self->lead.is_percept = true;
  } else if (expr->op == TEMPER_OP_TIME || expr->op == TEMPER_OP_CLOCK) {
    self->lead.is_timed = true;
  } else if (expr->op == TEMPER_OP_RANDOM) {
    self->lead.drift = _ ("That is chance, drawn afresh at every tick from the run’s seed.");
  } else if (expr->op >= TEMPER_OP_BELOW && expr->op <= TEMPER_OP_IS) {
    trace (self, expr->left, temper_evaluate (context, expr->right).number);
    trace (self, expr->right, temper_evaluate (context, expr->left).number);
  } else {
    trace (self, expr->left, NAN);
    trace (self, expr->right, NAN);
  }
}

TemperLead
temper_lead_of (TemperTeller *self, const TemperContext *context, const TemperExpr *test)
{
  Search search = { self, context };

  trace (&search, test, NAN);
  return search.lead;
}
