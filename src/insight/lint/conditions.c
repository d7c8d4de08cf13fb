/* Conditions that can never be true, and concerns that have one. */

#include "base/i18n.h"
#include "insight/lint/linter.h"

static bool
is_comparison (const TemperExpr *expr)
{
  return expr->op >= TEMPER_OP_BELOW && expr->op <= TEMPER_OP_IS;
}

static bool
is_same (const TemperExpr *a, const TemperExpr *b)
{
  if (!a || !b)
    return a == b;
  return a->op == b->op && a->op != TEMPER_OP_RANDOM && a->index == b->index &&
         a->number == b->number && a->word == b->word && a->ref.reading == b->ref.reading &&
         a->ref.index == b->ref.index &&
         g_strcmp0 (a->tail ? a->tail->whole : NULL, b->tail ? b->tail->whole : NULL) == 0 &&
         is_same (a->owner, b->owner) && is_same (a->left, b->left) && is_same (a->right, b->right);
}

/* What a comparison with a number allows its left side to be. */
static TemperSpan
allowed_by (const TemperExpr *comparison)
{
  const double bound = comparison->right->number;
  const double margin = 3 * TEMPER_TOLERANCE;

  switch (comparison->op) {
  case TEMPER_OP_BELOW:
    return (TemperSpan){ -INFINITY, bound - margin };
  case TEMPER_OP_ABOVE:
    return (TemperSpan){ bound + margin, INFINITY };
  case TEMPER_OP_AT_LEAST:
    return (TemperSpan){ bound, INFINITY };
  case TEMPER_OP_AT_MOST:
    return (TemperSpan){ -INFINITY, bound };
  default:
    return (TemperSpan){ bound, bound };
  }
}

/* Whether any clause that is joined by "and" in the one rules out any in the other. */
static bool
contradict (const TemperExpr *a, const TemperExpr *b)
{
  if (a->op == TEMPER_OP_AND)
    return contradict (a->left, b) || contradict (a->right, b);
  if (b->op == TEMPER_OP_AND)
    return contradict (b, a);
  if ((a->op == TEMPER_OP_NOT && is_same (a->left, b)) ||
      (b->op == TEMPER_OP_NOT && is_same (b->left, a)))
    return true;
  return is_comparison (a) && is_comparison (b) && a->right->op == TEMPER_OP_NUMBER &&
         b->right->op == TEMPER_OP_NUMBER && is_same (a->left, b->left) &&
         temper_above (fmax (allowed_by (a).low, allowed_by (b).low),
                       fmin (allowed_by (a).high, allowed_by (b).high));
}

static char *
tell_of_absence (const TemperLinter *self, int kind)
{
  return g_strdup_printf (_ ("Nothing in the scene is of the kind “%s”. Add one."),
                          self->model->kinds[kind].name);
}

static char *
tell_of_sense (const TemperLinter *self, const TemperExpr *call)
{
  if (call->owner || !temper_linter_lacks_sense (self, call->op))
    return tell_of_absence (self, call->left->index);
  return g_strdup_printf (_ ("%s’s “%s” has a range of 0. Give it one in <senses>."), self->agent,
                          call->op == TEMPER_OP_SEES     ? "sight"
                          : call->op == TEMPER_OP_SMELLS ? "smell"
                                                         : "hearing");
}

static char *
tell_of_value (const TemperLinter *self, const TemperExpr *value)
{
  const TemperSpan span = temper_linter_span (self, value);

  if (value->op == TEMPER_OP_READ && value->ref.reading == TEMPER_READING_VALUE)
    return g_strdup_printf (_ ("“%s” is %s, and nothing changes it. Add a <set> that does."),
                            value->tail->whole, temper_digits (span.low).text);
  if (value->op == TEMPER_OP_READ)
    return g_strdup_printf (
        _ ("“%s” stays from %s to %s. Compare it with a value that it reaches, or stir it more."),
        value->tail->whole, temper_digits (span.low).text, temper_digits (span.high).text);
  return g_strdup (
      _ ("It is false whatever happens. Mend it, or switch this off with enabled=\"false\"."));
}

/* The clause is known to be always false. */
static char *
tell_of_clause (const TemperLinter *self, const TemperExpr *clause)
{
  if (clause->op == TEMPER_OP_SEES || clause->op == TEMPER_OP_SMELLS ||
      clause->op == TEMPER_OP_HEARS)
    return tell_of_sense (self, clause);
  if (clause->op == TEMPER_OP_NEAREST)
    return tell_of_absence (self, clause->index);
  if (clause->op == TEMPER_OP_NOT)
    return tell_of_value (self, clause->left);
  if (is_comparison (clause))
    return tell_of_value (self,
                          clause->left->op == TEMPER_OP_NUMBER ? clause->right : clause->left);
  return tell_of_value (self, clause);
}

char *
temper_linter_why_never (const TemperLinter *self, const TemperExpr *condition)
{
  if (!condition)
    return NULL;
  if (condition->op != TEMPER_OP_AND && condition->op != TEMPER_OP_OR)
    return temper_span_is_false (temper_linter_span (self, condition))
               ? tell_of_clause (self, condition)
               : NULL;

  g_autofree char *left = temper_linter_why_never (self, condition->left);
  g_autofree char *right = temper_linter_why_never (self, condition->right);
  if (condition->op == TEMPER_OP_OR)
    return right ? g_steal_pointer (&left) : NULL;
  if (left || right)
    return left ? g_steal_pointer (&left) : g_steal_pointer (&right);
  return contradict (condition->left, condition->right)
             ? g_strdup (_ ("Two of its clauses rule each other out. Should “and” be “or”?"))
             : NULL;
}

char *
temper_linter_why_none_perceived (const TemperLinter *self, int kind, TemperPlace place)
{
  if (kind == TEMPER_NONE)
    return NULL;
  if (self->model->kinds[kind].n_things == 0 && temper_linter_is_in_scenario (self, place))
    return tell_of_absence (self, kind);
  if (temper_linter_lacks_sense (self, TEMPER_OP_SEES) &&
      temper_linter_lacks_sense (self, TEMPER_OP_SMELLS) &&
      temper_linter_lacks_sense (self, TEMPER_OP_HEARS))
    return g_strdup_printf (
        _ ("“each” goes by what is perceived, and %s has no senses. Give it a range in <senses>."),
        self->agent);
  return NULL;
}

void
temper_linter_check_concerns (TemperLinter *self)
{
  for (int i = 0; i < self->blueprint->n_triggers; i++) {
    const TemperTrigger *trigger = &self->blueprint->triggers[i];
    const TemperPlace place = trigger->part->place;
    g_autofree char *reason = temper_linter_why_none_perceived (self, trigger->each_kind, place);

    if (!reason)
      reason = temper_linter_why_never (self, trigger->when);
    temper_linter_judge (
        self, place, "never",
        reason ? g_strdup_printf (_ ("This part of the concern “%s” can never apply. %s"),
                                  trigger->concern->name, reason)
               : NULL);
  }
}
