#include "insight/comparison.h"

#include <string.h>

#include "base/i18n.h"
#include "insight/sentence.h"
#include "run/playhead.h"

/* How far on to look for the same decision, made later. */
enum { MOST_EVENTS_AHEAD = 20000 };

/* Reads one run's decisions in order. */
typedef struct {
  const TemperModel *model, *other;
  TemperJournal *journal;
  const char *name;
  TemperEventId next, end;
  GArray *moment; /* the decisions of the time being compared */
} Reader;

static bool
begins_a_branch (const TemperModel *model, const TemperEvent *event)
{
  const TemperStep *steps = model->things[event->agent].blueprint->steps;
  const int step = event->part->index;
  const int parent = steps[step].parent;

  return parent != TEMPER_NONE &&
         (steps[parent].child == step || steps[parent].otherwise == step) &&
         temper_element_in (steps[parent].element, TEMPER_IN (IF) | TEMPER_IN (ELSE) |
                                                       TEMPER_IN (CHOOSE) | TEMPER_IN (OPTION));
}

static bool
is_decision (const TemperModel *model, const TemperEvent *event)
{
  switch (event->kind) {
  case TEMPER_EVENT_PLAN_STARTED:
  case TEMPER_EVENT_PLAN_ABORTED:
  case TEMPER_EVENT_GOAL_RESUMED:
  case TEMPER_EVENT_GOAL_DROPPED:
  case TEMPER_EVENT_SOUND:
  case TEMPER_EVENT_SAY:
  case TEMPER_EVENT_MESSAGE:
  case TEMPER_EVENT_CONTEST_WON:
  case TEMPER_EVENT_CONTEST_LOST:
    return event->part != NULL;
  case TEMPER_EVENT_BEHAVIOUR:
    return !event->is_repeat;
  case TEMPER_EVENT_STEP_STARTED:
    return begins_a_branch (model, event);
  default:
    return false;
  }
}

static const char *
key_of (const TemperModel *model, TemperThingId thing)
{
  return thing != TEMPER_NONE ? model->things[thing].key : "";
}

static const TemperPart *
goal_of_plan (const TemperModel *model, TemperThingId agent, int plan)
{
  const TemperBlueprint *blueprint = model->things[agent].blueprint;

  return blueprint->goals[blueprint->plans[plan].goal].part;
}

/* A plan without a name is known by its goal, and by its turn among that goal's plans. */
static bool
is_same_plan (const TemperModel *const models[2], const TemperThingId agents[2], const int plans[2])
{
  const char *names[2];
  int turns[2] = { 0, 0 };

  for (int side = 0; side < 2; side++) {
    const TemperBlueprint *blueprint = models[side]->things[agents[side]].blueprint;
    const TemperPlan *plan = &blueprint->plans[plans[side]];
    const TemperGoal *goal = &blueprint->goals[plan->goal];

    names[side] = plan->part->name ? plan->part->name : goal->part->name;
    for (int i = 0; !plan->part->name && i < goal->n_plans; i++)
      turns[side] = goal->plans[i] == plans[side] ? i + 1 : turns[side];
  }
  return turns[0] == turns[1] && g_str_equal (names[0], names[1]);
}

static char *
names_of_atoms (const Reader *reader, const TemperEvent *event)
{
  GString *names = g_string_new (NULL);

  temper_behaviour_append_names (names, reader->model->things[event->agent].blueprint->repertoire,
                                 event->behaviour, " ");
  return g_string_free (names, FALSE);
}

static bool
is_same (const Reader *one, const TemperEvent *first, const Reader *other,
         const TemperEvent *second)
{
  if (first->kind != second->kind ||
      !g_str_equal (key_of (one->model, first->agent), key_of (other->model, second->agent)) ||
      !g_str_equal (key_of (one->model, first->target), key_of (other->model, second->target)))
    return false;
  if (first->kind == TEMPER_EVENT_BEHAVIOUR) {
    g_autofree char *one_names = names_of_atoms (one, first);
    g_autofree char *other_names = names_of_atoms (other, second);
    return g_str_equal (one_names, other_names);
  }
  if (first->part->element == TEMPER_ELEMENT_PLAN)
    return is_same_plan ((const TemperModel *const[]){ one->model, other->model },
                         (const TemperThingId[]){ first->agent, second->agent },
                         (const int[]){ first->part->index, second->part->index });
  return g_str_equal (temper_event_name (first), temper_event_name (second)) &&
         g_strcmp0 (first->text, second->text) == 0;
}

static double
time_of (const Reader *reader, const TemperEvent *event)
{
  return (double)event->tick * reader->model->step;
}

/* NULL at the end. */
static const TemperEvent *
peek (Reader *reader, GCancellable *cancellable)
{
  for (; reader->next < reader->end && !g_cancellable_is_cancelled (cancellable); reader->next++) {
    const TemperEvent *event = temper_journal_event (reader->journal, reader->next);
    if (!event ||
        (is_decision (reader->model, event) &&
         g_hash_table_contains (reader->other->thing_by_key, key_of (reader->model, event->agent))))
      return event;
  }
  return NULL;
}

static int
compare_by_agent (gconstpointer a, gconstpointer b)
{
  return ((const TemperEvent *)a)->agent - ((const TemperEvent *)b)->agent;
}

static void
gather_moment (Reader *reader, double time, GCancellable *cancellable)
{
  g_array_set_size (reader->moment, 0);
  for (const TemperEvent *event;
       (event = peek (reader, cancellable)) && !temper_above (time_of (reader, event), time);
       reader->next++)
    g_array_append_vals (reader->moment, event, 1);
  g_array_sort (reader->moment, compare_by_agent);
}

static const TemperEvent *
nth_of (const Reader *reader, guint index)
{
  return index < reader->moment->len ? &g_array_index (reader->moment, TemperEvent, index) : NULL;
}

/* The first decision of the moment that the other run lacks, and whose it is. Or NULL. */
static const TemperEvent *
find_odd_one (const Reader readers[2], int *side)
{
  for (guint i = 0;; i++) {
    const TemperEvent *first = nth_of (&readers[0], i);
    const TemperEvent *second = nth_of (&readers[1], i);

    if (first && second && is_same (&readers[0], first, &readers[1], second))
      continue;
    *side = !first || (second && strcmp (key_of (readers[1].model, second->agent),
                                         key_of (readers[0].model, first->agent)) < 0);
    return *side == 0 ? first : second;
  }
}

/* When the agent's next decision in the other run is that very one; otherwise NAN. */
static double
find_later (const Reader *reader, const TemperEvent *odd, Reader *other)
{
  const char *agent = key_of (reader->model, odd->agent);

  other->end = MIN (other->end, other->next + MOST_EVENTS_AHEAD);
  for (const TemperEvent *event; (event = peek (other, NULL)); other->next++)
    if (g_str_equal (key_of (other->model, event->agent), agent))
      return is_same (reader, odd, other, event) ? time_of (other, event) : NAN;
  return NAN;
}

/* The label of the goal that the agent pursues then, or NULL. */
static const char *
goal_at (const Reader *reader, const char *agent, double time)
{
  const TemperThingId id = temper_model_find_thing (reader->model, agent);
  g_autoptr (TemperPlayhead) playhead =
      temper_playhead_new (temper_journal_trace (reader->journal));

  if (!playhead || !temper_model_is_agent (reader->model, id))
    return NULL;
  temper_playhead_seek (playhead, temper_ticks (time, reader->model->step));

  const int goal = temper_sim_running_goal (temper_playhead_sim (playhead), id);
  return goal != TEMPER_NONE ? reader->model->things[id].blueprint->goals[goal].part->label : NULL;
}

static char *
tell_of_act (const TemperModel *model, const TemperEvent *event)
{
  const char *agent = model->things[event->agent].label;
  const TemperPart *part = event->part;

  if (part->element == TEMPER_ELEMENT_PLAN && part->name)
    return g_strdup_printf (event->kind == TEMPER_EVENT_PLAN_STARTED
                                ? _ ("%s starts the plan “%s”.")
                                : _ ("%s breaks off the plan “%s”."),
                            agent, part->label);
  if (part->element == TEMPER_ELEMENT_PLAN)
    return g_strdup_printf (event->kind == TEMPER_EVENT_PLAN_STARTED
                                ? _ ("%s starts a plan for “%s”.")
                                : _ ("%s breaks off a plan for “%s”."),
                            agent, goal_of_plan (model, event->agent, part->index)->label);

  char *told = temper_sentence_for_event (model, event);
  return told ? told : g_strdup_printf (_ ("%s takes the step “%s”."), agent, part->label);
}

/* What the same agent does in its place, or NULL. */
static const TemperEvent *
find_alternative (const Reader *reader, const TemperEvent *odd, const Reader *other)
{
  const TemperEvent *event = nth_of (other, (guint)(odd - nth_of (reader, 0)));

  return event && g_str_equal (key_of (other->model, event->agent),
                               key_of (reader->model, odd->agent))
             ? event
             : NULL;
}

static bool
starts_named_plan (const TemperEvent *event)
{
  return event && event->kind == TEMPER_EVENT_PLAN_STARTED && event->part->name;
}

static char *
tell_of_acts (const Reader *reader, const TemperEvent *odd, const Reader *other)
{
  const TemperEvent *instead = find_alternative (reader, odd, other);

  if (starts_named_plan (odd) && starts_named_plan (instead) &&
      !g_str_equal (odd->part->label, instead->part->label))
    /* Translators: each "in %s" names one of two runs. */
    return g_strdup_printf (_ ("%s starts the plan “%s” in %s, but “%s” in %s."),
                            reader->model->things[odd->agent].label, odd->part->label, reader->name,
                            instead->part->label, other->name);

  g_autofree char *act = tell_of_act (reader->model, odd);
  g_autofree char *other_act = instead ? tell_of_act (other->model, instead) : NULL;
  return other_act && !g_str_equal (act, other_act)
             ? g_strdup_printf (_ ("In %s: %s In %s: %s"), reader->name, act, other->name,
                                other_act)
             : g_strdup_printf (_ ("Only in %s: %s"), reader->name, act);
}

static char *
tell_of_parting (const Reader *reader, const TemperEvent *odd, const Reader *other)
{
  const TemperThing *agent = &reader->model->things[odd->agent];
  const double time = time_of (reader, odd);
  const char *goal = goal_at (reader, agent->name, time);
  const char *other_goal = goal_at (other, agent->name, time);

  if (goal && other_goal && !g_str_equal (goal, other_goal))
    /* Translators: each "in %s" names one of two runs. */
    return g_strdup_printf (_ ("%s pursues “%s” in %s, but “%s” in %s."), agent->label, goal,
                            reader->name, other_goal, other->name);
  if (!goal != !other_goal)
    /* Translators: each "in %s" names one of two runs. */
    return g_strdup_printf (_ ("%s pursues “%s” in %s, but nothing in %s."), agent->label,
                            goal ? goal : other_goal, (goal ? reader : other)->name,
                            (goal ? other : reader)->name);
  return tell_of_acts (reader, odd, other);
}

static void
describe (TemperParting *self, const Reader *reader, const TemperEvent *odd, Reader *other)
{
  g_autofree char *sentence = tell_of_parting (reader, odd, other);
  const double delay = find_alternative (reader, odd, other)
                           ? NAN
                           : find_later (reader, odd, other) - time_of (reader, odd);

  self->is_found = true;
  self->agent = g_strdup (reader->model->things[odd->agent].name);
  self->sentence =
      isnan (delay) ? g_steal_pointer (&sentence)
                    : g_strdup_printf (_ ("%s In %s the same choice comes %s s later."), sentence,
                                       other->name, temper_digits (round (delay * 1e4) / 1e4).text);
}

static void
read_on (TemperParting *self, Reader readers[2], double horizon, GCancellable *cancellable)
{
  while (true) {
    double time = INFINITY;
    int side = 0;

    for (int i = 0; i < 2; i++) {
      const TemperEvent *event = peek (&readers[i], cancellable);
      time = event ? MIN (time, time_of (&readers[i], event)) : time;
    }
    for (int i = 0; i < 2 && isfinite (time); i++)
      gather_moment (&readers[i], time, cancellable);
    if (g_cancellable_is_cancelled (cancellable))
      return;
    if (isinf (time) || temper_above (time, horizon)) {
      self->time = horizon;
      return;
    }
    self->time = time;

    const TemperEvent *odd = find_odd_one (readers, &side);
    if (odd) {
      describe (self, &readers[side], odd, &readers[1 - side]);
      return;
    }
  }
}

void
temper_parting_look (TemperParting *self, TemperTrace *const traces[2], const char *const names[2],
                     GCancellable *cancellable)
{
  Reader readers[2];
  double horizon = INFINITY;

  for (int i = 0; i < 2; i++) {
    const TemperModel *model = temper_trace_model (traces[i]);
    TemperJournal *journal = temper_journal_new (traces[i]);

    horizon = fmin (horizon, (double)temper_trace_last_tick (traces[i]) * model->step);
    readers[i] = (Reader){ model, temper_trace_model (traces[1 - i]), journal, names[i],
                           .moment = g_array_new (FALSE, FALSE, sizeof (TemperEvent)) };
    readers[i].next = temper_journal_first_from (journal, temper_ticks (self->time, model->step));
    readers[i].end = temper_journal_end (journal);
  }
  if (!self->is_found && horizon >= 0)
    read_on (self, readers, horizon, cancellable);
  for (int i = 0; i < 2; i++) {
    temper_journal_free (readers[i].journal);
    g_array_unref (readers[i].moment);
  }
}

void
temper_parting_clear (TemperParting *self)
{
  g_free (self->agent);
  g_free (self->sentence);
  *self = (TemperParting){ 0 };
}
