/* Finds the events behind a condition's value, what it is about, and who is to thank or blame. */

#include "engine/body.h"
#include "engine/improvise/improvise.h"
#include "engine/knowledge.h"
#include "engine/mood.h"
#include "engine/smell.h"

/* Of the clauses that decide a condition, the freshest is taken to have tipped it. */
typedef enum { AGE_UNKNOWN, AGE_OLD, AGE_ONGOING, AGE_NEW } Freshness;

typedef struct {
  Freshness freshness;
  TemperEventId cause;
  TemperThingId thing, actor;
} Clue;

typedef struct {
  const TemperContext *context;
  TemperCauses causes;
  Clue about, decisive;
  bool logs, measures;
} Inquiry;

static bool
is_fresher (const Clue *a, const Clue *b)
{
  if (a->freshness != b->freshness)
    return a->freshness > b->freshness;
  return a->freshness != AGE_ONGOING ? a->cause > b->cause
                                     : a->actor != TEMPER_NONE && b->actor == TEMPER_NONE;
}

static void
note (Inquiry *self, Clue clue)
{
  const TemperAgent *agent = self->context->agent;

  if (!temper_model_is_agent (self->context->sim->model, clue.actor))
    clue.actor = TEMPER_NONE;
  temper_causes_add (&self->causes, clue.cause);
  if (clue.thing != TEMPER_NONE && clue.thing != agent->id && is_fresher (&clue, &self->about))
    self->about = clue;
  if (is_fresher (&clue, &self->decisive))
    self->decisive = clue;
}

static bool
is_new (const Inquiry *self, TemperEventId cause)
{
  return cause >= self->context->sim->header->first_of_last_tick;
}

static void
note_change (Inquiry *self, TemperEventId cause, TemperThingId thing, TemperThingId actor)
{
  note (self, (Clue){ is_new (self, cause) ? AGE_NEW : AGE_OLD, cause, thing, actor });
}

static bool
is_moving (const TemperSim *sim, TemperThingId thing)
{
  return thing != TEMPER_NONE && (temper_body_is_moving (&sim->stage.bodies[thing]) ||
                                  (thing >= sim->model->n_agents &&
                                   sim->stage.grips[thing].cause >= sim->header->first_of_tick));
}

/* An object moves by the act of whoever pushed it or carries it. */
static TemperThingId
mover_of (const TemperSim *sim, TemperThingId thing)
{
  return thing >= sim->model->n_agents ? sim->stage.grips[thing].handler : thing;
}

/* Of how the thing stands to another, which is mostly the observer. */
static void
note_percept (Inquiry *self, const TemperAgent *observer, const char *sense, TemperThingId thing,
              TemperThingId other, double value)
{
  const TemperStock *stock = temper_sim_stock (observer->sim, thing);
  const TemperBody *body = thing != TEMPER_NONE ? &observer->sim->stage.bodies[thing] : NULL;
  const bool is_gone = stock && stock->left <= 0;
  TemperEvent event = temper_event (observer, TEMPER_EVENT_PERCEPT, NULL, thing,
                                    is_gone ? stock->cause
                                    : body  ? body->act
                                            : 0);

  event.name = sense;
  temper_event_set_value (&event, value);

  const TemperEventId id = self->logs ? temper_sim_emit (observer->sim, &event) : 0;
  const TemperThingId mover = is_moving (observer->sim, thing)   ? thing
                              : is_moving (observer->sim, other) ? other
                                                                 : TEMPER_NONE;
  const bool is_of_another = observer->id != self->context->agent->id;
  note (self, (Clue){ is_gone ? AGE_NEW : AGE_ONGOING, id, is_of_another ? observer->id : thing,
                      is_gone ? stock->taker : mover_of (observer->sim, mover) });
}

static void
examine_sense (Inquiry *self, const TemperAgent *observer, const TemperExpr *expr)
{
  const bool sees = expr->op == TEMPER_OP_SEES;
  const TemperPercept *sensed =
      temper_find_sensed (self->context, observer, expr, sees ? TEMPER_SEEN : TEMPER_SMELLED);
  const TemperPercept *percept =
      sensed ? sensed : temper_find_sensed (self->context, observer, expr, TEMPER_GONE);
  const TemperThingId thing =
      percept ? percept->thing : temper_evaluate_for (self->context, observer, expr->left);

  note_percept (self, observer, sees ? "sees" : "smells", thing, observer->id, sensed != NULL);
}

/* Either end may be the one that moved. */
static void
examine_distance (Inquiry *self, const TemperAgent *observer, const TemperExpr *expr)
{
  const TemperContext *context = self->context;
  const TemperThingId to = temper_evaluate_for (context, observer, expr->left);
  const TemperThingId from =
      expr->right ? temper_evaluate_for (context, observer, expr->right) : observer->id;
  const double distance = temper_evaluate (context, expr).number;

  note_percept (self, observer, "distance", to, from, distance);
  if (from != observer->id)
    note_percept (self, observer, "distance", from, to, distance);
}

static void
examine_inside (Inquiry *self, const TemperAgent *observer, const TemperExpr *expr)
{
  const TemperThingId thing =
      expr->right ? temper_evaluate_for (self->context, observer, expr->left) : observer->id;

  note_percept (self, observer, "inside", thing, TEMPER_NONE,
                temper_evaluate (self->context, expr).number);
}

/* The cause crosses to whoever gave off the most of it. */
static void
examine_scent (Inquiry *self, const TemperAgent *observer, const TemperExpr *expr)
{
  const TemperParcel air = temper_agent_sniff (observer, expr->index);
  const TemperThingId source = air.cause != 0 ? air.source : TEMPER_NONE;
  TemperEvent event = temper_event (observer, TEMPER_EVENT_PERCEPT, NULL, source, air.cause);

  event.name = "scent";
  temper_event_set_value (&event, air.level);
  note (self, (Clue){ AGE_ONGOING, self->logs ? temper_sim_emit (observer->sim, &event) : 0, source,
                      source });
}

static void
examine_feeling (Inquiry *self, const TemperAgent *owner, const TemperFeeling *feeling,
                 TemperReading reading)
{
  const bool is_own = owner->id == self->context->agent->id;
  const TemperEventId cause = reading == TEMPER_READING_ON || feeling->stimulus == 0
                                  ? feeling->crossing
                                  : feeling->stimulus;
  /* What fades with time is nobody's doing. */
  const bool is_stirred =
      reading == TEMPER_READING_ON || feeling->stirred_tick >= owner->sim->header->tick - 1;
  const Freshness lasting = reading == TEMPER_READING_LEVEL ? AGE_ONGOING : AGE_OLD;

  note (self,
        (Clue){ is_new (self, cause) ? AGE_NEW : lasting, cause,
                is_own ? feeling->target : owner->id, is_stirred ? feeling->author : TEMPER_NONE });
}

static void
examine_read (Inquiry *self, const TemperAgent *owner, const TemperExpr *expr)
{
  const bool is_own = owner->id == self->context->agent->id;
  TemperRef ref;

  if (!temper_find_ref (owner, expr, &ref))
    return;
  if (ref.reading == TEMPER_READING_VALUE) {
    const TemperHeld *held = temper_agent_belief (owner, ref.index);
    const TemperThingId own_thing =
        held->value.thing != TEMPER_NONE ? held->value.thing : held->setter;
    note_change (self, held->cause, is_own ? own_thing : owner->id, held->setter);
  } else if (ref.reading == TEMPER_READING_STOCK) {
    const TemperStock *stock = temper_sim_stock (owner->sim, owner->id);
    note (self, (Clue){ AGE_ONGOING, stock->cause, owner->id, stock->taker });
  } else if (ref.reading == TEMPER_READING_CARRYING || ref.reading == TEMPER_READING_CARRIER) {
    const TemperGrip *grip = &owner->sim->stage.grips[owner->id];
    note_change (self, grip->cause, grip->other != TEMPER_NONE ? grip->other : owner->id,
                 grip->handler);
  } else if (ref.reading >= TEMPER_READING_LEVEL && ref.reading <= TEMPER_READING_TARGET) {
    const TemperFeeling *feeling =
        expr->left ? temper_gauge_about (owner, ref.index,
                                         temper_evaluate_for (self->context, owner, expr->left))
                   : temper_agent_feeling (owner, ref.index);
    examine_feeling (self, owner, feeling, ref.reading);
  } else if (ref.reading == TEMPER_READING_ACTIVE) {
    const TemperWatch *watch = temper_agent_watch (owner, ref.index);
    note_change (self, watch->onset, watch->source, watch->source);
  } else if (ref.reading == TEMPER_READING_GRADE || ref.reading == TEMPER_READING_WINS) {
    examine_feeling (self, owner, temper_agent_feeling (owner, ref.index), TEMPER_READING_LEVEL);
  } else if (temper_reading_is_of_repertoire (ref.reading)) {
    note_change (self, temper_improviser_cause (owner, ref), is_own ? TEMPER_NONE : owner->id,
                 TEMPER_NONE);
  } else if (temper_reading_is_of_amygdala (ref.reading)) {
    TemperThingId intruder = TEMPER_NONE;
    const TemperEventId onset = temper_amygdala_cause_of (owner, ref.reading, &intruder);
    note (self, (Clue){ AGE_ONGOING, onset, is_own ? intruder : owner->id, intruder });
  } else if (temper_reading_is_of_mood (ref.reading)) {
    note (self, (Clue){ AGE_ONGOING, temper_agent_mood (owner)->cause, owner->id, TEMPER_NONE });
  } else if (temper_reading_is_bodily (ref.reading)) {
    note (self, (Clue){ AGE_ONGOING, temper_vitals_cause_of (owner, ref.reading), owner->id,
                        TEMPER_NONE });
  } else if (ref.reading >= TEMPER_READING_ACHIEVED && ref.reading <= TEMPER_READING_RUNNING) {
    note_change (self, temper_agent_tally (owner, ref.index)->latest, owner->id, owner->id);
  } else if (ref.reading >= TEMPER_READING_X && ref.reading <= TEMPER_READING_VELOCITY) {
    note (self, (Clue){ AGE_ONGOING, temper_agent_body (owner)->act, owner->id,
                        mover_of (owner->sim, owner->id) });
  }
}

static void
examine_owned (Inquiry *self, const TemperExpr *expr)
{
  const TemperContext *context = self->context;
  TemperAgent room;
  const TemperAgent *owner = temper_owner_of (context, expr, &room);

  if (!owner)
    return;
  if (expr->op == TEMPER_OP_READ) {
    examine_read (self, owner, expr);
  } else if (expr->op == TEMPER_OP_SEES || expr->op == TEMPER_OP_SMELLS) {
    examine_sense (self, owner, expr);
  } else if (expr->op == TEMPER_OP_DISTANCE) {
    examine_distance (self, owner, expr);
  } else if (expr->op == TEMPER_OP_SCENT) {
    examine_scent (self, owner, expr);
  } else if (expr->op == TEMPER_OP_INSIDE) {
    examine_inside (self, owner, expr);
  } else {
    const TemperDelivery *heard = temper_find_heard (context, owner, expr);
    if (heard)
      note_change (self, heard->signal->cause, heard->sender, heard->sender);
  }
}

static void examine (Inquiry *self, const TemperExpr *expr);

/* One side decides a false "and" or a true "or"; otherwise it takes both. */
static void
examine_junction (Inquiry *self, const TemperExpr *expr)
{
  const bool deciding = expr->op == TEMPER_OP_OR;
  const bool left_decides = temper_is_true (self->context, expr->left) == deciding;

  if (left_decides || temper_is_true (self->context, expr->right) != deciding)
    examine (self, expr->left);
  if (!left_decides)
    examine (self, expr->right);
}

static void
examine_extreme (Inquiry *self, const TemperExpr *expr)
{
  const bool left_gives_it = temper_evaluate (self->context, expr->left).number ==
                             temper_evaluate (self->context, expr).number;

  examine (self, left_gives_it ? expr->left : expr->right);
}

static void
examine (Inquiry *self, const TemperExpr *expr)
{
  if (!expr ||
      (self->measures && expr->op == TEMPER_OP_MULTIPLY && !temper_is_true (self->context, expr)))
    return;
  if (expr->op == TEMPER_OP_AND || expr->op == TEMPER_OP_OR) {
    examine_junction (self, expr);
  } else if (self->measures && (expr->op == TEMPER_OP_MIN || expr->op == TEMPER_OP_MAX)) {
    examine_extreme (self, expr);
  } else if (expr->op >= TEMPER_OP_READ && expr->op <= TEMPER_OP_DISTANCE) {
    examine_owned (self, expr);
  } else if (expr->op == TEMPER_OP_TIME || expr->op == TEMPER_OP_CLOCK) {
    note (self, (Clue){ AGE_ONGOING, 0, TEMPER_NONE, TEMPER_NONE });
  } else {
    examine (self, expr->left);
    examine (self, expr->right);
  }
}

static TemperWitness
inquire (const TemperContext *context, const TemperExpr *expr, bool logs, bool measures)
{
  const Clue none = { AGE_UNKNOWN, 0, TEMPER_NONE, TEMPER_NONE };
  Inquiry inquiry = {
    .context = context, .about = none, .decisive = none, .logs = logs, .measures = measures
  };

  examine (&inquiry, expr);
  return (TemperWitness){ inquiry.causes, inquiry.about.thing, inquiry.decisive.actor };
}

TemperWitness
temper_witness (const TemperContext *context, const TemperExpr *expr)
{
  return inquire (context, expr, true, false);
}

bool
temper_witness_may_log (const TemperExpr *expr)
{
  return expr && ((expr->op > TEMPER_OP_READ && expr->op <= TEMPER_OP_DISTANCE) ||
                  temper_witness_may_log (expr->left) || temper_witness_may_log (expr->right));
}

TemperWitness
temper_witness_quietly (const TemperContext *context, const TemperExpr *expr)
{
  return inquire (context, expr, false, false);
}

TemperThingId
temper_witness_thing (const TemperContext *context, const TemperExpr *expr)
{
  return inquire (context, expr, false, false).thing;
}

static void
add_all (TemperCauses *causes, TemperCauses more)
{
  for (int i = 0; i < more.count; i++)
    temper_causes_add (causes, more.ids[i]);
}

void
temper_causes_add_witness (TemperCauses *causes, const TemperContext *context,
                           const TemperExpr *expr)
{
  add_all (causes, temper_witness (context, expr).causes);
}

void
temper_causes_add_measure (TemperCauses *causes, const TemperContext *context,
                           const TemperExpr *expr)
{
  add_all (causes, inquire (context, expr, true, true).causes);
}

TemperThingId
temper_measured_thing (const TemperContext *context, const TemperExpr *expr)
{
  return inquire (context, expr, false, true).thing;
}
