/* Picks the tests that decide a condition, and the one cause among them that the chain follows. */

#include "engine/smell.h"
#include "insight/why/teller.h"

/* What lies behind one test. */
typedef struct {
  TemperEventId cause, act;
  const char *drift;
  bool is_percept, is_timed;
} Lead;

typedef struct {
  TemperTeller *teller;
  const TemperContext *context;
  TemperGrounds grounds;
  const char *clauses[TEMPER_MOST_CLAUSES];
  Lead leads[TEMPER_MOST_CLAUSES];
  Lead *lead; /* of the test in hand */
} Inquiry;

static void
note_cause (Inquiry *self, TemperEventId cause)
{
  self->lead->cause = MAX (self->lead->cause, cause);
}

static void
note_act (Inquiry *self, TemperEventId act)
{
  self->lead->is_percept = true;
  self->lead->act = MAX (self->lead->act, act);
}

static bool
is_fresh (const Inquiry *self, TemperEventId cause)
{
  return cause != 0 && cause >= self->context->sim->header->first_of_last_tick;
}

static void
trace_sense (Inquiry *self, const TemperExpr *call)
{
  const TemperContext *context = self->context;
  TemperAgent observer;

  self->lead->is_percept = true;
  if (!temper_find_owner (context, call, &observer))
    return;
  note_act (self, temper_act_behind (context->agent, temper_witness_thing (context, call)));
  if (call->right)
    note_act (self, temper_act_behind (context->agent,
                                       temper_evaluate_for (context, &observer, call->left)));
}

static void
trace_scent (Inquiry *self, const TemperExpr *call)
{
  TemperAgent observer;

  note_act (self, temper_find_owner (self->context, call, &observer)
                      ? temper_agent_sniff (&observer, call->index).cause
                      : 0);
}

/* A level that lies on the side of the limit to which time takes it has got there by itself, unless
 * it has only just been stirred. */
static void
trace_level (Inquiry *self, const TemperAgent *owner, const TemperGauge *gauge,
             const TemperFeeling *feeling, double limit)
{
  const bool is_stirred = feeling->stirred_tick >= temper_sim_tick (owner->sim) - 1;
  const double rest = gauge->is_need ? owner->row[gauge->growth] > 0 : owner->row[gauge->base];
  const bool has_moved = feeling->stimulus != 0 || feeling->level != owner->row[gauge->start];
  const bool has_drifted = temper_at_least (feeling->level, limit) == temper_at_least (rest, limit);

  if (feeling->stimulus != 0 && (is_stirred || !has_drifted || gauge->urge != TEMPER_NONE))
    note_cause (self, feeling->stimulus);
  else if (has_moved && temper_sim_tick (owner->sim) > 0 && (gauge->is_need || feeling->stimulus))
    self->lead->drift = temper_say_drift (self->teller, owner, gauge);
}

static void
trace_read (Inquiry *self, const TemperExpr *read, double limit)
{
  const TemperReading reading = read->ref.reading;
  const TemperGauge *gauge = NULL;
  TemperAgent owner;
  const TemperFeeling *feeling = temper_feeling_read_by (self->context, read, &owner, &gauge);

  if (feeling && reading == TEMPER_READING_LEVEL) {
    trace_level (self, &owner, gauge, feeling, limit);
    return;
  }

  const TemperWitness witness = temper_witness_quietly (self->context, read);
  const char *drift =
      temper_reading_is_bodily (reading) && !is_fresh (self, witness.causes.ids[0]) &&
              temper_find_owner (self->context, read, &owner) && owner.blueprint->physiology
          ? temper_say_body_drift (self->teller, &owner, reading)
          : NULL;
  if (drift)
    self->lead->drift = temper_sim_tick (owner.sim) > 0 ? drift : NULL;
  else if (reading >= TEMPER_READING_X && reading <= TEMPER_READING_VELOCITY)
    note_act (self, temper_act_behind (self->context->agent, witness.thing));
  else
    for (int i = 0; i < witness.causes.count; i++)
      (reading == TEMPER_READING_STOCK || reading == TEMPER_READING_CARRIER
           ? note_act
           : note_cause) (self, witness.causes.ids[i]);
}

static void
trace (Inquiry *self, const TemperExpr *expr, double limit)
{
  if (!expr)
    return;
  if (expr->op == TEMPER_OP_READ) {
    trace_read (self, expr, limit);
  } else if (expr->op >= TEMPER_OP_HEARS && expr->op <= TEMPER_OP_SENDER) {
    note_act (self, temper_witness_quietly (self->context, expr).causes.ids[0]);
  } else if (expr->op == TEMPER_OP_SCENT) {
    trace_scent (self, expr);
  } else if (expr->op >= TEMPER_OP_SEES && expr->op <= TEMPER_OP_DISTANCE) {
    trace_sense (self, expr);
  } else if (expr->op == TEMPER_OP_NEAREST) {
    self->lead->is_percept = true;
  } else if (expr->op == TEMPER_OP_TIME || expr->op == TEMPER_OP_CLOCK) {
    self->lead->is_timed = true;
  } else if (expr->op == TEMPER_OP_RANDOM) {
    self->lead->drift = _ ("That is chance, drawn afresh at every tick from the run’s seed.");
  } else if (expr->op >= TEMPER_OP_BELOW && expr->op <= TEMPER_OP_IS) {
    trace (self, expr->left, temper_evaluate (self->context, expr->right).number);
    trace (self, expr->right, temper_evaluate (self->context, expr->left).number);
  } else {
    trace (self, expr->left, NAN);
    trace (self, expr->right, NAN);
  }
}

static bool
speaks_of_target (const TemperExpr *expr)
{
  return expr && (expr->op == TEMPER_OP_TARGET || speaks_of_target (expr->left) ||
                  speaks_of_target (expr->right) || speaks_of_target (expr->owner));
}

/* A wait until a time that no plan has yet put off. */
static bool
is_no_wait (const Inquiry *self, const TemperExpr *test)
{
  return test->op == TEMPER_OP_AT_LEAST && test->left->op == TEMPER_OP_TIME &&
         temper_evaluate (self->context, test->right).number <= 0;
}

static bool
is_about_nothing (const Inquiry *self, const TemperExpr *test)
{
  const TemperContext *context = self->context;

  return (context->target == TEMPER_NONE && speaks_of_target (test)) ||
         (test->op == TEMPER_OP_BELOW && test->left->op == TEMPER_OP_DISTANCE &&
          isinf (temper_evaluate (context, test->left).number));
}

/* Once there is a reason, tests of something that is not there add nothing to it. */
static void
add_test (Inquiry *self, const TemperExpr *test)
{
  TemperGrounds *grounds = &self->grounds;
  const bool is_idle =
      is_no_wait (self, test) || (grounds->n_tests > 0 && is_about_nothing (self, test));
  const char *clause = grounds->n_tests < TEMPER_MOST_CLAUSES && !is_idle
                           ? temper_say_clause (self->teller, self->context, test)
                           : NULL;

  for (int i = 0; clause && i < grounds->n_tests; i++)
    if (g_str_equal (self->clauses[i], clause))
      return;
  if (!clause)
    return;
  self->clauses[grounds->n_tests] = clause;
  self->lead = &self->leads[grounds->n_tests];
  grounds->tests[grounds->n_tests++] = test;
  trace (self, test, NAN);
}

/* One true side is reason enough for an "or"; for a false "and" each false side is worth knowing.
 */
static void
examine (Inquiry *self, const TemperExpr *expr)
{
  if (expr->op == TEMPER_OP_NOT) {
    examine (self, expr->left);
  } else if (expr->op == TEMPER_OP_AND || expr->op == TEMPER_OP_OR) {
    const bool value = temper_is_true (self->context, expr);
    const bool is_left = temper_is_true (self->context, expr->left) == value;
    if (is_left)
      examine (self, expr->left);
    if (temper_is_true (self->context, expr->right) == value &&
        !(is_left && value && expr->op == TEMPER_OP_OR))
      examine (self, expr->right);
  } else {
    add_test (self, expr);
  }
}

/* What has only just changed has tipped the condition. Failing that, a file gives the main reason
 * first. Of percepts, one that is of an act tells most. */
static void
choose_leads (Inquiry *self)
{
  TemperGrounds *grounds = &self->grounds;
  const Lead *chief = NULL;
  bool is_timed = false;

  for (int i = 0; i < grounds->n_tests; i++) {
    const Lead *lead = &self->leads[i];
    if (chief ? is_fresh (self, lead->cause) && !is_fresh (self, chief->cause)
              : lead->cause != 0 || lead->drift)
      chief = lead;
    if (lead->is_percept && (!grounds->noticed.clause || lead->act > grounds->noticed.act)) {
      grounds->noticed.clause = self->clauses[i];
      grounds->noticed.act = lead->act;
    }
    is_timed |= lead->is_timed;
  }
  grounds->cause = chief ? chief->cause : 0;
  grounds->first_cause = self->leads[0].cause;
  grounds->drift = chief      ? chief->drift
                   : is_timed ? _ ("That comes about with the passing of time.")
                              : NULL;
}

TemperGrounds
temper_grounds_of (TemperTeller *self, const TemperContext *context, const TemperExpr *condition)
{
  Inquiry inquiry = { self, context };
  TemperGrounds *grounds = &inquiry.grounds;

  if (!condition)
    return *grounds;
  examine (&inquiry, condition);
  grounds->text = temper_say_all (self, inquiry.clauses, grounds->n_tests);
  grounds->noticed =
      (TemperNoticed){ NULL, temper_sim_tick (context->sim), context->agent->id, condition->place };
  choose_leads (&inquiry);
  return *grounds;
}

void
temper_link_add_grounds (TemperTeller *self, TemperChainLink *link, const TemperGrounds *grounds)
{
  if (grounds->text && (grounds->cause != 0 || grounds->text != grounds->noticed.clause))
    temper_link_add_detail (self, link,
                            temper_say (self, _ ("That is because %s."), grounds->text));
}

TemperEventId
temper_tell_grounds (TemperTeller *self, const TemperGrounds *grounds, TemperThingId agent)
{
  const TemperPlace place = grounds->noticed.place;

  if (grounds->cause != 0 && grounds->noticed.act > grounds->cause && self->n_goals <= 1)
    self->aside = grounds->noticed;
  if (grounds->first_cause != grounds->cause && self->n_goals <= 1)
    self->other_cause = grounds->first_cause;
  if (grounds->cause != 0)
    return grounds->cause;
  if (grounds->drift)
    temper_link_add (self, TEMPER_LINK_TIME, agent, place, grounds->drift);
  if (grounds->noticed.clause && (!grounds->drift || grounds->noticed.act != 0))
    return temper_tell_noticed (self, &grounds->noticed);
  if (!grounds->drift)
    temper_link_add (self, TEMPER_LINK_START, agent, place, _ ("That has been so from the start."))
        ->tick = 0;
  return 0;
}
