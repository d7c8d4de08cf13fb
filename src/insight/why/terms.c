/* The numbers and things in an expression, in words. */

#include "insight/why/teller.h"

const TemperFeeling *
temper_feeling_read_by (const TemperContext *context, const TemperExpr *read, TemperAgent *owner,
                        const TemperGauge **gauge)
{
  const TemperAgent *found =
      read->op == TEMPER_OP_READ ? temper_owner_of (context, read, owner) : NULL;
  TemperRef ref;

  if (!found || !temper_find_ref (found, read, &ref) ||
      (ref.reading != TEMPER_READING_LEVEL && ref.reading != TEMPER_READING_ON))
    return NULL;
  *owner = *found;
  *gauge = &owner->blueprint->gauges[ref.index];
  return read->left ? temper_gauge_about (owner, ref.index,
                                          temper_evaluate_for (context, owner, read->left))
                    : temper_agent_feeling (owner, ref.index);
}

const char *
temper_say_sought (TemperTeller *self, const TemperContext *context, const TemperAgent *observer,
                   const TemperExpr *argument)
{
  const TemperThingId thing = temper_evaluate_for (context, observer, argument);

  if (thing != TEMPER_NONE)
    return temper_say_thing (self, thing);
  if (argument->op == TEMPER_OP_NEAREST)
    /* Translators: the name of a kind, as in: Max does not know where any bowl is */
    return temper_say (self, _ ("any %s"), temper_say_kind (self, argument->index));
  return argument->op == TEMPER_OP_READ ? temper_say_term (self, context, argument)
                                        : _ ("the target");
}

static const char *
say_owner (TemperTeller *self, const TemperContext *context, const TemperExpr *expr)
{
  return expr->owner ? temper_say_sought (self, context, context->agent, expr->owner)
                     : temper_say_thing (self, context->agent->id);
}

/* In a formula the agent's own levels and beliefs go by their bare names. */
static const char *
say_read (TemperTeller *self, const TemperContext *context, const TemperExpr *read, bool is_bare)
{
  const char *name = say_owner (self, context, read);
  TemperAgent room;
  const TemperAgent *owner = temper_owner_of (context, read, &room);
  TemperRef ref;

  if (!owner || !temper_find_ref (owner, read, &ref))
    /* Translators: a name in the file, and an agent. */
    return temper_say (self, _ ("the “%s” of %s"), temper_say_name (self, NULL, read->tail->whole),
                       name);

  const TemperPart *whole = g_hash_table_lookup (owner->blueprint->parts, read->tail->whole);
  const TemperPart *head = g_hash_table_lookup (owner->blueprint->parts, read->tail->head);
  const char *bare = temper_bare_bodily_reading (ref.reading);
  if (bare)
    return is_bare && owner->id == context->agent->id
               ? bare
               : temper_say_reading (self, name, ref.reading);
  if (whole && read->left)
    return temper_say (self, _ ("%s’s “%s” towards %s"), name, whole->label,
                       temper_say_sought (self, context, owner, read->left));
  if (whole && is_bare && owner->id == context->agent->id)
    return whole->label;
  if (whole)
    return temper_say (self, _ ("%s’s “%s”"), name, whole->label);

  const bool is_of_part = head && head->name && *head->path;
  const char *phrase =
      is_of_part ? temper_say_reading_of_part (self, name, head, ref.reading) : NULL;
  phrase = phrase ? phrase : temper_say_reading (self, name, ref.reading);
  if (phrase)
    return phrase;

  const char *word = temper_say_spaced (
      self, ref.reading == TEMPER_READING_SETTING
                ? temper_setting_word (owner->blueprint->slots[ref.index].setting)
                : read->tail->last);
  if (head && head->element == TEMPER_ELEMENT_AMYGDALA)
    /* Translators: the first is a setting’s label. */
    return temper_say (self, _ ("the %s in %s’s amygdala"), word, name);
  if (is_of_part)
    /* Translators: as in: the threshold of Max’s “fear”.  The first is a setting’s label. */
    return temper_say (self, _ ("the %s of %s’s “%s”"), word, name, head->label);
  /* Translators: an agent, and a setting’s label. */
  return temper_say (self, _ ("%s’s %s"), name, word);
}

static const char *
say_distance (TemperTeller *self, const TemperContext *context, const TemperExpr *call)
{
  const char *name = say_owner (self, context, call);
  TemperAgent other;
  const TemperAgent *owner = temper_owner_of (context, call, &other);
  const TemperAgent *observer = owner ? owner : context->agent;

  return temper_say (self, _ ("the distance from %s to %s"),
                     call->right ? temper_say_sought (self, context, observer, call->right) : name,
                     temper_say_sought (self, context, observer, call->left));
}

const char *
temper_say_term (TemperTeller *self, const TemperContext *context, const TemperExpr *expr)
{
  switch (expr->op) {
  case TEMPER_OP_TIME:
    return _ ("the time in seconds");
  case TEMPER_OP_CLOCK:
    return _ ("the time of day in seconds");
  case TEMPER_OP_RANDOM:
    return _ ("a random draw");
  case TEMPER_OP_WIND:
    return expr->ref.index == TEMPER_SETTING_WIND_SPEED ? _ ("the wind’s speed")
                                                        : _ ("the wind’s heading");
  case TEMPER_OP_SCENT:
    return temper_say (self, _ ("the scent of “%s”"), self->model->scents[expr->index].label);
  case TEMPER_OP_TARGET:
    return _ ("the target");
  case TEMPER_OP_THING:
  case TEMPER_OP_NEAREST:
  case TEMPER_OP_LOCAL:
  case TEMPER_OP_SELF:
    return temper_say_thing (self, temper_evaluate (context, expr).thing);
  case TEMPER_OP_SENDER:
    return _ ("the sender");
  case TEMPER_OP_READ:
    return say_read (self, context, expr, false);
  case TEMPER_OP_DISTANCE:
    return say_distance (self, context, expr);
  default:
    return temper_say_formula (self, context, expr);
  }
}

static int
binding_of (const TemperExpr *expr)
{
  if (expr->op == TEMPER_OP_ADD || expr->op == TEMPER_OP_SUBTRACT)
    return 1;
  return expr->op == TEMPER_OP_MULTIPLY || expr->op == TEMPER_OP_DIVIDE ? 2 : 3;
}

static const char *
say_operand (TemperTeller *self, const TemperContext *context, const TemperExpr *expr, int binding)
{
  const char *text = temper_say_formula (self, context, expr);

  return binding_of (expr) < binding ? temper_say (self, "(%s)", text) : text;
}

static const char *
say_operation (TemperTeller *self, const TemperContext *context, const TemperExpr *expr,
               const char *sign)
{
  const bool is_ordered = expr->op == TEMPER_OP_SUBTRACT || expr->op == TEMPER_OP_DIVIDE;

  return temper_say (self, "%s %s %s", say_operand (self, context, expr->left, binding_of (expr)),
                     sign,
                     say_operand (self, context, expr->right, binding_of (expr) + is_ordered));
}

static bool
is_test (const TemperExpr *expr)
{
  if (expr->op == TEMPER_OP_READ)
    return expr->ref.reading == TEMPER_READING_ON || expr->ref.reading == TEMPER_READING_RUNNING ||
           expr->ref.reading == TEMPER_READING_ASLEEP;
  return expr->op != TEMPER_OP_TIME && expr->op != TEMPER_OP_CLOCK &&
         expr->op != TEMPER_OP_RANDOM && expr->op != TEMPER_OP_DISTANCE &&
         expr->op != TEMPER_OP_SCENT && expr->op != TEMPER_OP_WIND;
}

static const char *
say_valued (TemperTeller *self, const TemperContext *context, const TemperExpr *expr)
{
  const double value = temper_evaluate (context, expr).number;

  if (!is_test (expr))
    return temper_say (self, "%s (%s)",
                       expr->op == TEMPER_OP_READ ? say_read (self, context, expr, true)
                                                  : temper_say_term (self, context, expr),
                       temper_say_level (self, value));

  const char *grounds = temper_grounds_of (self, context, expr).text;
  /* Translators: a test in a sum counts as 1 or 0, as in: 1 [as Max sees Fido] */
  return grounds ? temper_say (self, _ ("%s [as %s]"), temper_say_number (self, value), grounds)
                 : temper_say_number (self, value);
}

const char *
temper_say_formula (TemperTeller *self, const TemperContext *context, const TemperExpr *expr)
{
  switch (expr->op) {
  case TEMPER_OP_NUMBER:
    return temper_say_number (self, expr->number);
  case TEMPER_OP_NEGATE:
    return temper_say (self, "−%s", say_operand (self, context, expr->left, 3));
  case TEMPER_OP_ABS:
    return temper_say (self, "|%s|", temper_say_formula (self, context, expr->left));
  case TEMPER_OP_ADD:
    return say_operation (self, context, expr, "+");
  case TEMPER_OP_SUBTRACT:
    return say_operation (self, context, expr, "−");
  case TEMPER_OP_MULTIPLY:
    return say_operation (self, context, expr, "×");
  case TEMPER_OP_DIVIDE:
    return say_operation (self, context, expr, "÷");
  case TEMPER_OP_MIN:
  case TEMPER_OP_MAX:
    return temper_say (
        self,
        expr->op == TEMPER_OP_MIN ? _ ("the lesser of %s and %s") : _ ("the greater of %s and %s"),
        say_operand (self, context, expr->left, 3), say_operand (self, context, expr->right, 3));
  default:
    return say_valued (self, context, expr);
  }
}
