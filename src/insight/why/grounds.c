/* Picks the tests that decide a condition, and the one cause among them that the chain follows. */

#include "insight/why/teller.h"

typedef struct {
  TemperTeller *teller;
  const TemperContext *context;
  TemperGrounds grounds;
  const char *clauses[TEMPER_MOST_CLAUSES];
  const char *percepts[TEMPER_MOST_CLAUSES];
  int n_percepts;
  bool is_percept; /* of the test in hand */
} Inquiry;

static void
note_cause (Inquiry *self, TemperEventId cause)
{
  self->grounds.cause = MAX (self->grounds.cause, cause);
}

static void
note_act (Inquiry *self, TemperEventId act)
{
  self->is_percept = true;
  self->grounds.noticed.act = MAX (self->grounds.noticed.act, act);
}

/* One that has long stood still is not the cause of being noticed now. */
static TemperEventId
act_behind (const Inquiry *self, TemperThingId thing)
{
  const TemperSim *sim = self->context->sim;
  const TemperStock *stock = temper_sim_stock (sim, thing);

  if (thing == TEMPER_NONE || thing == self->context->agent->id)
    return 0;
  if (stock && stock->left <= 0)
    return stock->cause;

  const TemperBody *body = temper_sim_body (sim, thing);
  return temper_body_is_moving (body) || body->act >= sim->header->first_of_last_tick ? body->act
                                                                                      : 0;
}

static void
trace_sense (Inquiry *self, const TemperExpr *call)
{
  const TemperContext *context = self->context;
  TemperAgent observer;

  self->is_percept = true;
  if (!temper_find_owner (context, call, &observer))
    return;
  note_act (self, act_behind (self, temper_witness_thing (context, call)));
  if (call->right)
    note_act (self, act_behind (self, temper_evaluate_for (context, &observer, call->left)));
}

/* A level that lies on the side of the limit to which time takes it has got there by itself, unless
 * it has only just been stirred. */
static void
trace_level (Inquiry *self, const TemperAgent *owner, const TemperGauge *gauge,
             const TemperFeeling *feeling, double limit)
{
  const bool is_fresh = feeling->stirred_tick >= temper_sim_tick (owner->sim) - 1;
  const double rest = gauge->is_need ? owner->row[gauge->growth] > 0 : owner->row[gauge->base];
  const bool has_moved = feeling->stimulus != 0 || feeling->level != owner->row[gauge->start];
  const bool has_drifted = temper_at_least (feeling->level, limit) == temper_at_least (rest, limit);

  if (feeling->stimulus != 0 && (is_fresh || !has_drifted))
    note_cause (self, feeling->stimulus);
  else if (has_moved && temper_sim_tick (owner->sim) > 0 && (gauge->is_need || feeling->stimulus))
    self->grounds.drift = temper_say_drift (self->teller, owner, gauge);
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
  if (reading >= TEMPER_READING_X && reading <= TEMPER_READING_VELOCITY)
    note_act (self, act_behind (self, witness.thing));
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
  } else if (expr->op >= TEMPER_OP_SEES && expr->op <= TEMPER_OP_DISTANCE) {
    trace_sense (self, expr);
  } else if (expr->op == TEMPER_OP_NEAREST) {
    self->is_percept = true;
  } else if (expr->op == TEMPER_OP_TIME || expr->op == TEMPER_OP_CLOCK) {
    self->grounds.drift = _ ("That comes about with the passing of time.");
  } else if (expr->op == TEMPER_OP_RANDOM) {
    self->grounds.drift = _ ("That is chance, drawn afresh at every tick from the run’s seed.");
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

/* Once there is a reason, tests of a target that is not there add nothing to it. */
static void
add_test (Inquiry *self, const TemperExpr *test)
{
  TemperGrounds *grounds = &self->grounds;
  const bool is_idle =
      grounds->n_tests > 0 && self->context->target == TEMPER_NONE && speaks_of_target (test);
  const char *clause = grounds->n_tests < TEMPER_MOST_CLAUSES && !is_idle
                           ? temper_say_clause (self->teller, self->context, test)
                           : NULL;

  for (int i = 0; clause && i < grounds->n_tests; i++)
    if (g_str_equal (self->clauses[i], clause))
      return;
  if (!clause)
    return;
  self->clauses[grounds->n_tests] = clause;
  grounds->tests[grounds->n_tests++] = test;
  self->is_percept = false;
  trace (self, test, NAN);
  if (self->is_percept)
    self->percepts[self->n_percepts++] = clause;
}

/* One true side is reason enough for an "or"; for a false "and" each false side is worth knowing. */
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

TemperGrounds
temper_grounds_of (TemperTeller *self, const TemperContext *context, const TemperExpr *condition)
{
  Inquiry inquiry = { self, context };
  TemperGrounds *grounds = &inquiry.grounds;

  if (!condition)
    return *grounds;
  examine (&inquiry, condition);
  grounds->text = temper_say_all (self, inquiry.clauses, grounds->n_tests);
  grounds->noticed = (TemperNoticed){ temper_say_all (self, inquiry.percepts, inquiry.n_percepts),
                                      temper_sim_tick (context->sim), context->agent->id,
                                      condition->place, grounds->noticed.act };
  return *grounds;
}

TemperEventId
temper_tell_noticed (TemperTeller *self, const TemperNoticed *noticed)
{
  temper_link_add (self, TEMPER_LINK_PERCEPT, noticed->agent, noticed->place,
                   temper_say (self, C_ ("a clause as a sentence", "%s."), noticed->clause))
      ->tick = noticed->tick;
  self->is_after_percept = true;
  return noticed->act;
}

TemperEventId
temper_tell_grounds (TemperTeller *self, const TemperGrounds *grounds, TemperThingId agent)
{
  const TemperPlace place = grounds->noticed.place;

  if (grounds->cause != 0 && grounds->noticed.act > grounds->cause && !self->aside.clause)
    self->aside = grounds->noticed;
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
