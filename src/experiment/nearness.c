#include "experiment/nearness.h"

/* The most that a miss can score, however narrow it is. */
#define NEAR_MISS 0.9

typedef struct {
  double best;       /* for "eventually" */
  double worst, sum; /* for "always" and "never" */
  gint64 n_ticks;
} Record;

struct TemperNearness {
  const TemperModel *model;
  TemperProbes *probes;
  Record *records;
};

static double
miss_by (double gap, double scale)
{
  return isfinite (gap) ? NEAR_MISS / (1 + fabs (gap) / scale) : 0;
}

/* A gap counts against the number that it is compared with: a metre is much beside 2, and little
 * beside 200. */
static double
miss_of_comparison (TemperSim *sim, const TemperExpr *expr)
{
  const TemperValue left = temper_sim_evaluate (sim, expr->left);
  const TemperValue right = temper_sim_evaluate (sim, expr->right);
  double scale = fmax (fmin (fabs (left.number), fabs (right.number)), 1);

  if (left.thing != TEMPER_NONE || right.thing != TEMPER_NONE)
    return 0;
  if (expr->right->op == TEMPER_OP_NUMBER && right.number != 0)
    scale = fabs (right.number);
  else if (expr->left->op == TEMPER_OP_NUMBER && left.number != 0)
    scale = fabs (left.number);
  return miss_by (left.number - right.number, scale);
}

static double
miss_of_gauge (TemperSim *sim, const TemperExpr *read, bool is_wanted)
{
  const TemperThingId agent = temper_sim_evaluate (sim, read->owner).thing;

  if (agent == TEMPER_NONE)
    return 0;

  const TemperGauge *gauge =
      &temper_sim_model (sim)->things[agent].blueprint->gauges[read->ref.index];
  const double threshold = temper_sim_setting (sim, agent, gauge->threshold);
  const double mark =
      is_wanted ? threshold : fmin (threshold, temper_sim_setting (sim, agent, gauge->release));
  return miss_by (temper_sim_feeling (sim, agent, read->ref.index)->level - mark, 1);
}

/* A setting may be a formula, and that may divide. */
static bool
may_fault (const TemperExpr *expr)
{
  if (!expr)
    return false;
  return expr->op == TEMPER_OP_DIVIDE ||
         (expr->op == TEMPER_OP_READ &&
          (expr->is_late || expr->ref.reading == TEMPER_READING_SETTING)) ||
         may_fault (expr->left) || may_fault (expr->right) || may_fault (expr->owner);
}

static int
count_clauses (const TemperExpr *expr, TemperOp op)
{
  return expr->op == op ? count_clauses (expr->left, op) + count_clauses (expr->right, op) : 1;
}

static double closeness_of (TemperSim *sim, const TemperExpr *condition, bool is_wanted);

/* Where every clause is needed each counts alike, and where one is enough the nearest does. A right
 * side that the left one guards against a fault is left alone, as the run leaves it. */
static double
closeness_of_clauses (TemperSim *sim, const TemperExpr *expr, bool is_wanted)
{
  const bool needs_both = (expr->op == TEMPER_OP_AND) == is_wanted;
  const double left = closeness_of (sim, expr->left, is_wanted);

  if (!needs_both)
    return left == 1 ? 1 : fmax (left, closeness_of (sim, expr->right, is_wanted));

  const double right =
      left < 1 && may_fault (expr->right) ? 0 : closeness_of (sim, expr->right, is_wanted);
  const int n_left = count_clauses (expr->left, expr->op);
  const int n_right = count_clauses (expr->right, expr->op);
  return (n_left * left + n_right * right) / (n_left + n_right);
}

/* How near a condition is to being true, or false: 1 if it is, and less than that if not. */
static double
closeness_of (TemperSim *sim, const TemperExpr *condition, bool is_wanted)
{
  if (condition->op == TEMPER_OP_NOT)
    return closeness_of (sim, condition->left, !is_wanted);
  if (condition->op == TEMPER_OP_AND || condition->op == TEMPER_OP_OR)
    return closeness_of_clauses (sim, condition, is_wanted);

  const double value = temper_sim_evaluate (sim, condition).number;
  if (temper_equal (value, 0) != is_wanted)
    return 1;
  switch (condition->op) {
  case TEMPER_OP_BELOW:
  case TEMPER_OP_ABOVE:
  case TEMPER_OP_AT_LEAST:
  case TEMPER_OP_AT_MOST:
  case TEMPER_OP_IS:
    return miss_of_comparison (sim, condition);
  case TEMPER_OP_READ:
    if (condition->ref.reading == TEMPER_READING_ON && !condition->is_late)
      return miss_of_gauge (sim, condition, is_wanted);
    return is_wanted ? 0 : miss_by (value, 1);
  default:
    return 0;
  }
}

TemperNearness *
temper_nearness_new (const TemperModel *model)
{
  TemperNearness *self = g_new (TemperNearness, 1);

  *self = (TemperNearness){ model, temper_probes_new (model),
                            g_new (Record, model->n_expectations + 1) };
  for (int i = 0; i < model->n_expectations; i++)
    self->records[i] = (Record){ .worst = 1 };
  return self;
}

void
temper_nearness_free (TemperNearness *self)
{
  temper_probes_free (self->probes);
  g_free (self->records);
  g_free (self);
}

/* Coming true too late, too soon or out of turn is nearer than never coming true. */
static double
weight_of_tick (const TemperNearness *self, int index, gint64 tick)
{
  const TemperProbe *probe = &self->model->expectations[index];
  const gint64 edge = CLAMP (tick, probe->first_tick, probe->last_tick);
  const double timeliness = edge == tick ? 1 : miss_by ((double)(tick - edge), (double)edge + 1);

  return temper_probes_is_in_turn (self->probes, index, tick) ? timeliness : timeliness / 2;
}

/* A tick that the expectation itself does not look at must not fault the run. */
static void
observe (TemperNearness *self, TemperSim *sim, int index)
{
  const TemperProbe *probe = &self->model->expectations[index];
  const gint64 tick = temper_sim_tick (sim);
  const gint64 decided_at = temper_probes_decided_at (self->probes, index);
  const double weight = weight_of_tick (self, index, tick);
  Record *record = &self->records[index];

  if ((weight < 1 || (decided_at >= 0 && decided_at < tick)) && may_fault (probe->expr))
    return;
  if (probe->how == TEMPER_SETTING_EVENTUALLY && decided_at < 0 && weight > record->best) {
    record->best = fmax (record->best, weight * closeness_of (sim, probe->expr, true));
  } else if (probe->how != TEMPER_SETTING_EVENTUALLY && weight == 1) {
    const double closeness = closeness_of (sim, probe->expr, probe->how == TEMPER_SETTING_ALWAYS);
    record->worst = fmin (record->worst, closeness);
    record->sum += closeness;
    record->n_ticks++;
  }
}

void
temper_nearness_observe (TemperNearness *self, TemperSim *sim)
{
  temper_probes_observe_expectations (self->probes, sim);
  for (int i = 0; i < self->model->n_expectations; i++)
    observe (self, sim, i);
}

bool
temper_nearness_is_settled (const TemperNearness *self, gint64 tick)
{
  for (int i = 0; i < self->model->n_expectations; i++) {
    const TemperProbe *probe = &self->model->expectations[i];
    if (!temper_probes_is_met (self->probes, i) ||
        (probe->how != TEMPER_SETTING_EVENTUALLY && tick < probe->last_tick))
      return false;
  }
  return true;
}

double
temper_nearness_of (const TemperNearness *self, int expectation)
{
  const Record *record = &self->records[expectation];

  if (temper_probes_is_met (self->probes, expectation))
    return 1;
  if (record->n_ticks == 0)
    return NEAR_MISS * record->best;
  return NEAR_MISS * (record->worst + record->sum / (double)record->n_ticks) / 2;
}
