/* One test of a condition as a clause that states what is so, with the numbers. */

#include "engine/knowledge.h"
#include "insight/why/teller.h"

static const char *
say_feeling (TemperTeller *self, const TemperAgent *owner, const TemperGauge *gauge,
             const TemperFeeling *feeling)
{
  const char *name = temper_say_thing (self, owner->id);
  const char *label = gauge->part->label;
  const double threshold = owner->row[gauge->threshold];

  if (!gauge->is_enabled)
    return temper_say (self, _ ("%s’s “%s” is switched off"), name, label);
  if (feeling->is_on && temper_above (threshold, feeling->level) &&
      temper_at_least (feeling->level, owner->row[gauge->release]))
    return temper_say (self, _ ("%s’s “%s” is still on (%s, not below its release of %s)"), name,
                       label, temper_say_level (self, feeling->level),
                       temper_say_number (self, owner->row[gauge->release]));
  if (feeling->is_on)
    return temper_say (self, _ ("%s’s “%s” is on (%s)"), name, label,
                       temper_say_level (self, feeling->level));
  return temper_say (self, _ ("%s’s “%s” is off (%s, below its threshold of %s)"), name, label,
                     temper_say_beside (self, feeling->level, threshold),
                     temper_say_number (self, threshold));
}

static const char *
say_goal_reading (TemperTeller *self, const char *name, const char *goal, TemperReading reading,
                  bool is_true)
{
  switch (reading) {
  case TEMPER_READING_ACHIEVED:
    return temper_say (self, is_true ? _ ("%s has achieved “%s”") : _ ("%s has not achieved “%s”"),
                       name, goal);
  case TEMPER_READING_FAILED:
    return temper_say (
        self, is_true ? _ ("%s has failed at “%s”") : _ ("%s has not failed at “%s”"), name, goal);
  case TEMPER_READING_HELD:
    return temper_say (
        self, is_true ? _ ("%s holds the goal “%s”") : _ ("%s does not hold the goal “%s”"), name,
        goal);
  default:
    return temper_say (self, is_true ? _ ("%s is pursuing “%s”") : _ ("%s is not pursuing “%s”"),
                       name, goal);
  }
}

static const char *
say_value (TemperTeller *self, const TemperContext *context, const TemperExpr *expr)
{
  const TemperValue value = temper_evaluate (context, expr);
  TemperAgent room;
  const TemperAgent *owner = temper_owner_of (context, expr, &room);

  if (expr->op == TEMPER_OP_READ && expr->ref.reading == TEMPER_READING_STOCK &&
      value.number == 0 && owner)
    return temper_say (self, _ ("nothing is left of %s"), temper_say_thing (self, owner->id));
  if (value.thing != TEMPER_NONE)
    return temper_say (self, C_ ("a term and a name", "%s is %s"),
                       temper_say_term (self, context, expr), temper_say_thing (self, value.thing));
  return temper_say (self, C_ ("a term and a number", "%s is %s"),
                     temper_say_term (self, context, expr), temper_say_number (self, value.number));
}

static const char *
say_read (TemperTeller *self, const TemperContext *context, const TemperAgent *owner,
          const TemperExpr *read)
{
  const TemperBlueprint *blueprint = owner->blueprint;
  const char *name = temper_say_thing (self, owner->id);
  const TemperValue value = temper_evaluate (context, read);
  const char *thing = temper_say_thing (self, value.thing);
  TemperRef ref;

  if (!temper_find_ref (owner, read, &ref))
    return temper_say (self, _ ("%s has no “%s”"), name,
                       temper_say_name (self, NULL, read->tail->whole));
  switch (ref.reading) {
  case TEMPER_READING_ON:
    return say_feeling (self, owner, &blueprint->gauges[ref.index],
                        temper_agent_feeling (owner, ref.index));
  case TEMPER_READING_TARGET:
    return temper_say (self, _ ("%s’s “%s” is about %s"), name,
                       blueprint->gauges[ref.index].part->label, thing);
  case TEMPER_READING_CARRYING:
    return value.thing != TEMPER_NONE ? temper_say (self, _ ("%s carries %s"), name, thing)
                                      : temper_say (self, _ ("%s carries nothing"), name);
  case TEMPER_READING_CARRIER:
    return temper_say (self, _ ("%s carries %s"), thing, name);
  case TEMPER_READING_ACHIEVED:
  case TEMPER_READING_FAILED:
  case TEMPER_READING_HELD:
  case TEMPER_READING_RUNNING:
    return say_goal_reading (self, name, blueprint->goals[ref.index].part->label, ref.reading,
                             value.number > 0);
  case TEMPER_READING_ACTIVE:
    return temper_say (self,
                       value.number > 0 ? _ ("“%s” holds for %s") : _ ("“%s” does not hold for %s"),
                       blueprint->triggers[ref.index].part->label, name);
  case TEMPER_READING_ASLEEP:
    return temper_say (self, value.number > 0 ? _ ("%s is asleep") : _ ("%s is awake"), name);
  case TEMPER_READING_WINS:
    return temper_say (self,
                       value.number > 0 ? _ ("“%s” is the most urgent of %s’s needs")
                                        : _ ("“%s” is not the most urgent of %s’s needs"),
                       blueprint->gauges[ref.index].part->label, name);
  case TEMPER_READING_PERCEIVED:
    return temper_say (self,
                       value.number > 0 ? _ ("%s is in the context “%s”")
                                        : _ ("%s is not in the context “%s”"),
                       name, blueprint->repertoire->contexts[ref.index].part->label);
  case TEMPER_READING_DOING:
    return temper_say (
        self, value.number > 0 ? _ ("%s is busy with “%s”") : _ ("%s is not busy with “%s”"), name,
        blueprint->repertoire->atoms[ref.index].part->label);
  default:
    return say_value (self, context, read);
  }
}

static const char *
say_sense (TemperTeller *self, const TemperContext *context, const TemperAgent *observer,
           const TemperExpr *call)
{
  const bool sees = call->op == TEMPER_OP_SEES;
  const char *name = temper_say_thing (self, observer->id);
  const TemperPercept *percept =
      temper_find_sensed (context, observer, call, sees ? TEMPER_SEEN : TEMPER_SMELLED);

  if (percept) {
    const char *sensed = temper_say_thing (self, percept->thing);
    return sees ? temper_say_seeing (self, name, true, percept->thing, sensed)
                : temper_say (self, _ ("%s smells %s"), name, sensed);
  }
  if (call->left->op == TEMPER_OP_NEAREST)
    /* Translators: the second is the name of a kind, which has no known gender. */
    return temper_say (self, sees ? _ ("%s sees no %s") : _ ("%s smells no %s"), name,
                       temper_say_kind (self, call->left->index));

  const char *sought = temper_say_sought (self, context, observer, call->left);
  return sees ? temper_say_seeing (self, name, false,
                                   temper_evaluate_for (context, observer, call->left), sought)
              : temper_say (self, _ ("%s does not smell %s"), name, sought);
}

/* An expression keeps only the hash of a sound's name. NULL if nobody makes it. */
static const char *
find_word (const TemperModel *model, guint64 word)
{
  for (int i = 0; i < model->n_blueprints; i++)
    for (int j = 0; j < model->blueprints[i]->n_steps; j++)
      if (model->blueprints[i]->steps[j].word == word)
        return model->blueprints[i]->steps[j].text;
  return NULL;
}

static const char *
say_heard (TemperTeller *self, const TemperContext *context, const TemperAgent *hearer,
           const TemperExpr *call)
{
  const bool is_sound = call->op == TEMPER_OP_HEARS;
  const char *name = temper_say_thing (self, hearer->id);
  const char *word = find_word (self->model, call->word);
  const TemperDelivery *heard = temper_find_heard (context, hearer, call);

  if (!word)
    return temper_say (self,
                       is_sound ? _ ("%s listens for a sound that nobody makes")
                                : _ ("%s waits for a message that nobody sends"),
                       name);
  word = temper_say_name (self, is_sound ? "sound" : "message", word);
  if (heard)
    return temper_say (self, is_sound ? _ ("%s hears “%s” from %s") : _ ("%s is told “%s” by %s"),
                       name, word, temper_say_thing (self, heard->sender));
  if (call->left)
    return temper_say (self,
                       is_sound ? _ ("%s hears no “%s” from %s") : _ ("%s is not told “%s” by %s"),
                       name, word, temper_say_sought (self, context, hearer, call->left));
  return temper_say (self, is_sound ? _ ("%s hears no “%s”") : _ ("%s is not told “%s”"), name,
                     word);
}

static const char *
say_unlocated (TemperTeller *self, const TemperContext *context, const TemperAgent *observer,
               const TemperExpr *argument)
{
  TemperVec place;

  if (!argument ||
      temper_agent_locate (observer, temper_evaluate_for (context, observer, argument), &place))
    return NULL;
  return temper_say (self, _ ("%s does not know where %s is"),
                     temper_say_thing (self, observer->id),
                     temper_say_sought (self, context, observer, argument));
}

static const char *
say_inside (TemperTeller *self, const TemperContext *context, const TemperAgent *observer,
            const TemperExpr *call)
{
  const char *unknown = call->right ? say_unlocated (self, context, observer, call->left) : NULL;

  if (unknown)
    return unknown;
  return temper_say (
      self, temper_is_true (context, call) ? _ ("%s is inside %s") : _ ("%s is outside %s"),
      call->right ? temper_say_sought (self, context, observer, call->left)
                  : temper_say_thing (self, observer->id),
      temper_say_sought (self, context, observer, call->right ? call->right : call->left));
}

static const char *
say_owned (TemperTeller *self, const TemperContext *context, const TemperExpr *test)
{
  TemperAgent room;
  const TemperAgent *owner = temper_owner_of (context, test, &room);

  /* Only expectations and entries are without one, and they are not explained. */
  g_assert (context->agent);
  if (!owner)
    return temper_say (self, _ ("%s does not know of %s"),
                       temper_say_thing (self, context->agent->id),
                       temper_say_sought (self, context, context->agent, test->owner));
  switch (test->op) {
  case TEMPER_OP_READ:
    return say_read (self, context, owner, test);
  case TEMPER_OP_SEES:
  case TEMPER_OP_SMELLS:
    return say_sense (self, context, owner, test);
  case TEMPER_OP_INSIDE:
    return say_inside (self, context, owner, test);
  default:
    return say_heard (self, context, owner, test);
  }
}

/* How the one side stands to the other, in the terms of the test. */
static const char *
say_relation (TemperTeller *self, TemperOp op, bool is_true, bool is_swapped, const char *limit)
{
  if (op == TEMPER_OP_IS)
    return temper_say (self,
                       is_true ? C_ ("comparison, in brackets", "the same as %s")
                               : C_ ("comparison, in brackets", "not %s"),
                       limit);

  const bool wants_less = (op == TEMPER_OP_BELOW || op == TEMPER_OP_AT_MOST) != is_swapped;
  if (op == TEMPER_OP_BELOW || op == TEMPER_OP_ABOVE)
    return temper_say (self,
                       wants_less ? is_true ? C_ ("comparison, in brackets", "below %s")
                                            : C_ ("comparison, in brackets", "not below %s")
                       : is_true ? C_ ("comparison, in brackets", "above %s")
                                  : C_ ("comparison, in brackets", "not above %s"),
                       limit);
  return temper_say (self,
                     wants_less ? is_true ? C_ ("comparison, in brackets", "at most %s")
                                          : C_ ("comparison, in brackets", "above %s")
                     : is_true ? C_ ("comparison, in brackets", "at least %s")
                                : C_ ("comparison, in brackets", "below %s"),
                     limit);
}

static const char *
say_clock (TemperTeller *self, double seconds)
{
  const int minutes = (int)(temper_clamp (seconds, 0, 86400) / 60 + TEMPER_TOLERANCE);

  return temper_say (self, "%02d:%02d", minutes / 60, minutes % 60);
}

const char *
temper_say_amount (TemperTeller *self, const TemperExpr *measured, double value, const char *digits)
{
  if (measured->op == TEMPER_OP_CLOCK)
    return say_clock (self, value);
  if (measured->op == TEMPER_OP_TIME)
    return temper_say_time (self, temper_ticks (temper_clamp (value, 0, 1e9), self->model->step));
  if (measured->op == TEMPER_OP_ADD || measured->op == TEMPER_OP_SUBTRACT)
    return temper_say_amount (self, measured->left, value, digits);
  if (measured->op == TEMPER_OP_READ)
    return temper_say_body_amount (self, measured->ref.reading, digits);
  return measured->op == TEMPER_OP_DISTANCE ? temper_say (self, _ ("%s m"), digits) : digits;
}

static const char *
say_distance (TemperTeller *self, const TemperContext *context, const TemperExpr *call,
              const char *amount, const char *relation)
{
  TemperAgent room;
  const TemperAgent *observer = temper_owner_of (context, call, &room);

  if (!observer)
    return say_owned (self, context, call);

  const char *unknown = say_unlocated (self, context, observer, call->left);
  unknown = unknown ? unknown : say_unlocated (self, context, observer, call->right);
  if (unknown)
    return unknown;

  const char *first = temper_say_sought (self, context, observer, call->left);
  if (!call->right && observer->id == context->agent->id)
    /* Translators: as in: Pip is 3.40 m away (below 3.5 m) */
    return temper_say (self, _ ("%s is %s away (%s)"), first, amount, relation);
  /* Translators: as in: Pip is 3.40 m from Max (below 3.5 m) */
  return temper_say (self, _ ("%s is %s from %s (%s)"), first, amount,
                     call->right ? temper_say_sought (self, context, observer, call->right)
                                 : temper_say_thing (self, observer->id),
                     relation);
}

static const char *
say_identity (TemperTeller *self, const TemperContext *context, const TemperExpr *test)
{
  const char *term = temper_say_term (self, context, test->left);
  const char *thing = temper_say_thing (self, temper_evaluate (context, test->left).thing);

  if (temper_is_true (context, test))
    return temper_say (self, C_ ("a term and a name", "%s is %s"), term, thing);
  return temper_say (self, C_ ("a term and two names", "%s is %s (not %s)"), term, thing,
                     temper_say_thing (self, temper_evaluate (context, test->right).thing));
}

static const char *
say_side (TemperTeller *self, const TemperExpr *measured, double value, double other)
{
  const bool is_count =
      value == round (value) && measured->op != TEMPER_OP_DISTANCE &&
      !(measured->op == TEMPER_OP_READ && measured->ref.reading == TEMPER_READING_LEVEL);

  return temper_say_amount (self, measured, value,
                            is_count ? temper_say_number (self, value)
                                     : temper_say_beside (self, value, other));
}

/* It only asks whether a goal has ever ended, or is held. */
static bool
is_test_of_tally (const TemperExpr *test)
{
  return (test->op == TEMPER_OP_IS || test->op == TEMPER_OP_ABOVE) &&
         test->left->op == TEMPER_OP_READ && test->left->ref.reading >= TEMPER_READING_ACHIEVED &&
         test->left->ref.reading <= TEMPER_READING_RUNNING && test->right->op == TEMPER_OP_NUMBER &&
         test->right->number == 0;
}

static const char *
say_comparison (TemperTeller *self, const TemperContext *context, const TemperExpr *test)
{
  const bool is_swapped = test->left->op == TEMPER_OP_NUMBER;
  const TemperExpr *measured = is_swapped ? test->right : test->left;
  const TemperExpr *bound = is_swapped ? test->left : test->right;
  const TemperValue value = temper_evaluate (context, measured);
  const TemperValue limit = temper_evaluate (context, bound);
  const bool is_true = temper_is_true (context, test);

  if (measured->op == TEMPER_OP_NUMBER)
    return NULL;
  if (test->op == TEMPER_OP_IS && (value.thing != TEMPER_NONE || limit.thing != TEMPER_NONE))
    return say_identity (self, context, test);
  if (is_test_of_tally (test))
    return say_owned (self, context, measured);
  if (test->op == TEMPER_OP_IS && is_true && bound->op == TEMPER_OP_NUMBER)
    return say_value (self, context, measured);

  /* Where the words allow for equality, two numbers may look the same. */
  const bool is_strict = (test->op == TEMPER_OP_BELOW || test->op == TEMPER_OP_ABOVE) == is_true;
  const bool is_time = measured->op == TEMPER_OP_TIME || measured->op == TEMPER_OP_CLOCK;
  const char *amount =
      say_side (self, measured, value.number, is_strict ? limit.number : value.number);
  const char *relation = say_relation (
      self, test->op, is_true, is_swapped,
      bound->op == TEMPER_OP_NUMBER || (is_time && bound->op != TEMPER_OP_READ)
          ? temper_say_amount (self, measured, limit.number, temper_say_number (self, limit.number))
          : temper_say (
                self,
                /* Translators: a limit, as in: above Max’s “anger”, which is 0.4 */
                _ ("%s, which is %s"), temper_say_term (self, context, bound),
                say_side (self, measured, limit.number, is_strict ? value.number : limit.number)));

  if (measured->op == TEMPER_OP_DISTANCE)
    return say_distance (self, context, measured, amount, relation);
  if (is_time)
    return temper_say (
        self,
        measured->op == TEMPER_OP_CLOCK
            ? _ ("the time of day is %s (%s)")
            :
            /* Translators: since the start, as in: the time is 0:12 (at least 0:10) */
            _ ("the time is %s (%s)"),
        amount, relation);
  /* Translators: as in: Max’s “fear” is 0.62 (above 0.5) */
  return temper_say (self, _ ("%s is %s (%s)"), temper_say_term (self, context, measured), amount,
                     relation);
}

const char *
temper_say_clause (TemperTeller *self, const TemperContext *context, const TemperExpr *test)
{
  if (test->op == TEMPER_OP_NUMBER || test->op == TEMPER_OP_THING || test->op == TEMPER_OP_SELF)
    return NULL;
  if (test->op == TEMPER_OP_NEAREST || test->op == TEMPER_OP_LOCAL || test->op == TEMPER_OP_TARGET)
    return temper_say (
        self, temper_is_true (context, test) ? _ ("%s knows of %s") : _ ("%s does not know of %s"),
        temper_say_thing (self, context->agent->id),
        temper_say_sought (self, context, context->agent, test));
  if (test->op >= TEMPER_OP_READ && test->op <= TEMPER_OP_INSIDE && test->op != TEMPER_OP_SCENT)
    return say_owned (self, context, test);
  if (test->op >= TEMPER_OP_BELOW && test->op <= TEMPER_OP_IS)
    return say_comparison (self, context, test);
  return say_value (self, context, test);
}
