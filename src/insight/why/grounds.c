/* Picks the tests that decide a condition, and the one cause among them that the chain follows. */

#include "insight/why/teller.h"

typedef struct {
  TemperTeller *teller;
  const TemperContext *context;
  TemperGrounds grounds;
  const char *clauses[TEMPER_MOST_CLAUSES];
} Inquiry;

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
  grounds->tests[grounds->n_tests++] = test;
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
  const TemperSim *sim = self->context->sim;
  TemperLead leads[TEMPER_MOST_CLAUSES] = { 0 };
  const TemperLead *chief = NULL;
  bool is_timed = false;

  for (int i = 0; i < grounds->n_tests; i++) {
    const TemperLead *lead = &leads[i];
    leads[i] = temper_lead_of (self->teller, self->context, grounds->tests[i]);
    if (chief ? temper_is_fresh (sim, lead->cause) && !temper_is_fresh (sim, chief->cause)
              : lead->cause != 0 || lead->drift)
      chief = lead;
    if (lead->is_percept && (!grounds->noticed.clause || lead->act > grounds->noticed.act)) {
      grounds->noticed.clause = self->clauses[i];
      grounds->noticed.act = lead->act;
    }
    is_timed |= lead->is_timed;
  }
  grounds->cause = chief ? chief->cause : 0;
  grounds->first_cause = leads[0].cause;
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

TemperGrounds
temper_grounds_for_each (TemperTeller *self, const TemperContext *context,
                         const TemperExpr *condition, TemperPlace place)
{
  TemperGrounds grounds = temper_grounds_of (self, context, condition);
  const TemperAgent *agent = context->agent;

  if (grounds.noticed.clause)
    return grounds;
  grounds.noticed = (TemperNoticed){
    temper_say (self,
                temper_model_is_agent (self->model, context->target)
                    ? _ ("%s perceives %s")
                    : C_ ("an object", "%s perceives %s"),
                temper_say_thing (self, agent->id), temper_say_thing (self, context->target)),
    temper_sim_tick (agent->sim), agent->id, place, temper_act_behind (agent, context->target)
  };
  grounds.text = grounds.text ? grounds.text : grounds.noticed.clause;
  return grounds;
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
