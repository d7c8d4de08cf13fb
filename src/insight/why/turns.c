/* The value that would have turned a decision. A setting's is tried out before it is told. */

#include "engine/stacks.h"
#include "insight/why/teller.h"

typedef struct {
  TemperThingId agent;
  TemperSlot slot;
  const TemperPart *part; /* whose setting it is */
  double value;
} Trial;

typedef enum { STILL_ABSENT, TAKEN_UP, PURSUED } Result;

/* Values are told in hundredths, small ones in thousandths and large ones whole. */
static double
scale_for (double value)
{
  return fabs (value) >= 100 ? 1 : fabs (value) >= 0.02 || value == 0 ? 100 : 1000;
}

/* A time is told in ticks and the clock in minutes, and the limit that is told must be the one that
 * was tried. */
static double
scale_for_limit (const TemperModel *model, const TemperExpr *measured, double value)
{
  while (measured->op == TEMPER_OP_ADD || measured->op == TEMPER_OP_SUBTRACT)
    measured = measured->left;
  if (measured->op == TEMPER_OP_TIME)
    return 1 / model->step;
  return measured->op == TEMPER_OP_CLOCK ? 1.0 / 60 : scale_for (value);
}

/* The next multiple of 1 / scale, at or beyond the value. */
static double
round_towards (double value, double scale, int direction, bool is_strictly)
{
  const double nudge = is_strictly ? 1e-6 : -1e-6;

  return direction * ceil (direction * value * scale + nudge) / scale;
}

static Result
result_for (TemperTeller *self, TemperThingId agent, const TemperPart *wanted)
{
  g_autoptr (GArray) strands = temper_sim_strands (self->sim, agent);
  const bool is_goal = wanted->element == TEMPER_ELEMENT_GOAL;

  for (guint i = 0; i < strands->len; i++) {
    const TemperStrand *strand = &g_array_index (strands, TemperStrand, i);
    if ((is_goal ? strand->goal : strand->plan) == wanted->index)
      return PURSUED;
  }
  if (!is_goal)
    return STILL_ABSENT;

  const TemperAgent view = temper_agent (self->sim, agent);
  const TemperTally *tally = temper_agent_tally (&view, wanted->index);
  return tally->latest >= self->sim->header->first_of_tick ? TAKEN_UP : STILL_ABSENT;
}

static Result
try_out (TemperTeller *self, const Trial *trial, const TemperPart *wanted)
{
  const TemperBlueprint *blueprint = self->model->things[trial->agent].blueprint;
  const TemperSettingInfo *info = temper_setting_info (blueprint->slots[trial->slot].setting);

  if (trial->value < info->low || trial->value > info->high)
    return STILL_ABSENT;
  temper_replay_to_trial (self->replay, temper_sim_tick (self->sim), trial->agent, trial->slot,
                          trial->value);
  return result_for (self, trial->agent, wanted);
}

static void
add_trial (TemperTeller *self, const Trial *trial, const char *text)
{
  const TemperBlueprint *blueprint = self->model->things[trial->agent].blueprint;
  TemperChainLink *link =
      temper_link_add (self, TEMPER_LINK_TURN, trial->agent, trial->part->place, text);

  link->path = temper_say (self, "%s.%s", trial->part->path,
                           temper_setting_name (blueprint->slots[trial->slot].setting));
  link->value = trial->value;
}

static void
tell_threshold (TemperTeller *self, const Trial *trial, bool was_on, const TemperPart *wanted)
{
  const Result result = try_out (self, trial, wanted);

  if (result == STILL_ABSENT)
    return;

  const char *turn = temper_say (
      self,
      was_on ? _ ("With a threshold of %s or higher at this moment, “%s” would have been off.")
             : _ ("With a threshold of %s or lower at this moment, “%s” would have been on."),
      temper_say_number (self, trial->value), trial->part->label);
  const char *outcome =
      temper_say (self,
                  wanted->element == TEMPER_ELEMENT_PLAN ? _ ("%s would then have followed “%s”.")
                  : result == PURSUED ? _ ("%s would then have pursued “%s”.")
                                      : _ ("%s would then have taken up “%s”."),
                  temper_say_thing (self, trial->agent), wanted->label);
  add_trial (self, trial, temper_say_both (self, turn, outcome));
}

static bool
holds_if_turned (const TemperContext *context, const TemperExpr *expr, const TemperExpr *turned)
{
  if (expr->op == TEMPER_OP_NOT)
    return !holds_if_turned (context, expr->left, turned);
  if (expr->op == TEMPER_OP_AND)
    return holds_if_turned (context, expr->left, turned) &&
           holds_if_turned (context, expr->right, turned);
  if (expr->op == TEMPER_OP_OR)
    return holds_if_turned (context, expr->left, turned) ||
           holds_if_turned (context, expr->right, turned);
  return temper_is_true (context, expr) != (expr == turned);
}

/* The limit is part of the condition's text, so it is tried on a copy of the test. */
static void
tell_limit (TemperTeller *self, const TemperContext *context, const TemperExpr *test)
{
  const bool is_swapped = test->left->op == TEMPER_OP_NUMBER;
  const TemperExpr *measured = is_swapped ? test->right : test->left;
  const double value = temper_evaluate (context, measured).number;
  const double limit = temper_evaluate (context, is_swapped ? test->left : test->right).number;
  const double scale = scale_for_limit (self->model, measured, value);
  TemperExpr bound = { .op = TEMPER_OP_NUMBER };
  TemperExpr copy = *test;

  *(is_swapped ? &copy.left : &copy.right) = &bound;
  for (int i = 0; i < 4 && isfinite (value) && isfinite (limit); i++) {
    bound.number = round_towards (value, scale, i % 2 == 0 ? 1 : -1, i >= 2);
    if (temper_is_true (context, &copy) == temper_is_true (context, test))
      continue;
    /* Lowering a limit to nothing only removes the test. */
    if (bound.number <= 0 && limit > 0 && value >= 0)
      return;
    temper_link_add (
        self, TEMPER_LINK_TURN, context->agent->id, test->place,
        temper_say (
            self,
            bound.number > limit
                ? _ ("With %s or more in place of the limit of %s, the condition would have held.")
                : _ ("With %s or less in place of the limit of %s, the condition would have held."),
            temper_say_amount (self, measured, bound.number,
                               temper_say_number (self, bound.number)),
            temper_say_amount (self, measured, limit, temper_say_number (self, limit))));
    return;
  }
}

void
temper_tell_turns (TemperTeller *self, const TemperContext *context, const TemperExpr *condition,
                   const TemperPart *part)
{
  const TemperGrounds grounds = temper_grounds_of (self, context, condition);
  Trial trials[TEMPER_MOST_CLAUSES];
  bool were_on[TEMPER_MOST_CLAUSES];
  int n_trials = 0;

  for (int i = 0; i < grounds.n_tests; i++) {
    const TemperExpr *test = grounds.tests[i];
    const TemperGauge *gauge = NULL;
    TemperAgent owner;
    const TemperFeeling *feeling = temper_feeling_read_by (context, test, &owner, &gauge);
    if (!holds_if_turned (context, condition, test))
      continue;
    if (test->op >= TEMPER_OP_BELOW && test->op <= TEMPER_OP_AT_MOST &&
        !temper_tell_missing_grade (self, context, test))
      tell_limit (self, context, test);
    if (!feeling || owner.id != context->agent->id || feeling->level <= 0)
      continue;
    were_on[n_trials] = feeling->is_on;
    trials[n_trials++] = (Trial){ owner.id, gauge->threshold, gauge->part,
                                  round_towards (feeling->level, scale_for (feeling->level),
                                                 feeling->is_on ? 1 : -1, feeling->is_on) };
  }
  for (int i = 0; i < n_trials; i++)
    tell_threshold (self, &trials[i], were_on[i], part);
}

void
temper_tell_winning_priority (TemperTeller *self, const TemperAgent *agent, int winner, int loser)
{
  const TemperGoal *goal = &agent->blueprint->goals[agent->layout->goal_of[loser]];
  const double needed = temper_intention_priority (agent, winner) +
                        temper_commitment_to (agent, winner) - temper_commitment_to (agent, loser) -
                        temper_concerns_boost (agent, goal->part->index);
  const Trial trial = { agent->id, goal->priority, goal->part,
                        round_towards (needed, scale_for (needed), 1, true) };

  if (try_out (self, &trial, goal->part) == PURSUED)
    add_trial (
        self, &trial,
        temper_say (self,
                    _ ("With a priority of %s or more at this moment, “%s” would have come first."),
                    temper_say_number (self, trial.value), goal->part->label));
}
