#include "insight/sentence.h"

#include <string.h>

#include "base/i18n.h"
#include "base/shipped-text.h"
#include "insight/behaviour.h"
#include "insight/body-sentence.h"

static const char *
label_of (const TemperModel *model, TemperThingId thing)
{
  return thing != TEMPER_NONE ? model->things[thing].label : NULL;
}

/* The length of the placeholder that the text starts with, or 0. A translation may ask for a
 * grammatical form, as in {target:dat}. */
static gsize
match_placeholder (const char *text, const char *opening)
{
  gsize length = strlen (opening);

  if (!g_str_has_prefix (text, opening))
    return 0;
  if (text[length] == ':')
    length += 1 + strspn (text + length + 1, "abcdefghijklmnopqrstuvwxyz");
  return text[length] == '}' ? length + 1 : 0;
}

static void
append_thing (GString *sentence, const TemperThing *thing, const char *placeholder, gsize length)
{
  const char *colon = memchr (placeholder, ':', length);
  g_autofree char *form = colon ? g_strndup (colon + 1, strcspn (colon + 1, "}")) : NULL;

  if (!form || !temper_shipped_append_form (sentence, thing->written_label, form))
    g_string_append (sentence, thing->label);
}

/* NULL if the pattern speaks of a target and there is none. One pass, so that names stay text. */
static char *
fill_in (const TemperModel *model, const char *pattern, TemperThingId self, TemperThingId target)
{
  g_autoptr (GString) sentence = g_string_new (NULL);

  while (*pattern) {
    const gsize of_self = match_placeholder (pattern, "{self");
    const gsize length = of_self ? of_self : match_placeholder (pattern, "{target");
    const TemperThingId thing = of_self ? self : target;
    if (length == 0) {
      g_string_append_c (sentence, *pattern++);
      continue;
    }
    if (thing == TEMPER_NONE)
      return NULL;
    append_thing (sentence, &model->things[thing], pattern, length);
    pattern += length;
  }
  return g_strdup (sentence->str);
}

static const char *
pattern_for (const TemperEvent *event)
{
  switch (event->kind) {
  case TEMPER_EVENT_EMOTION_ON:
  case TEMPER_EVENT_NEED_ON:
  case TEMPER_EVENT_GOAL_ADOPTED:
  case TEMPER_EVENT_PLAN_STARTED:
  case TEMPER_EVENT_STEP_STARTED:
  case TEMPER_EVENT_SCENT:
  case TEMPER_EVENT_SOUND:
    return event->part->story;
  case TEMPER_EVENT_EMOTION_OFF:
  case TEMPER_EVENT_NEED_OFF:
  case TEMPER_EVENT_SCENT_ENDED:
  case TEMPER_EVENT_GOAL_ACHIEVED:
  case TEMPER_EVENT_PUSH:
  case TEMPER_EVENT_TAKE:
  case TEMPER_EVENT_DROP:
    return event->part->story_end;
  default:
    return NULL;
  }
}

static char *
tell_of_gauge (const TemperEvent *event, const char *agent, const char *target)
{
  const char *gauge = event->part->label;
  const TemperDigits level = temper_digits_fixed (event->value, 2);

  if (event->kind == TEMPER_EVENT_EMOTION_OFF || event->kind == TEMPER_EVENT_NEED_OFF)
    /* Translators: here and elsewhere, %s’s “%s” is an agent and its emotion or need. */
    return g_strdup_printf (_ ("%s’s “%s” turns off."), agent, gauge);
  if (target)
    /* Translators: at a level, because of an agent or object. */
    return g_strdup_printf (_ ("%s’s “%s” turns on at %s, because of %s."), agent, gauge,
                            level.text, target);
  /* Translators: at a level, not at a time. */
  return g_strdup_printf (_ ("%s’s “%s” turns on at %s."), agent, gauge, level.text);
}

static char *
tell_of_goal (const TemperModel *model, const TemperEvent *event, const char *agent,
              const char *target)
{
  const char *goal = event->part->label;
  const char *other = event->actor != event->agent ? label_of (model, event->actor) : NULL;

  switch (event->kind) {
  case TEMPER_EVENT_GOAL_ADOPTED:
    return target ? g_strdup_printf (_ ("%s takes up the goal “%s” for %s."), agent, goal, target)
                  : g_strdup_printf (_ ("%s takes up the goal “%s”."), agent, goal);
  case TEMPER_EVENT_GOAL_ACHIEVED:
    return other ? g_strdup_printf (_ ("%s achieves “%s”, thanks to %s."), agent, goal, other)
                 : g_strdup_printf (_ ("%s achieves “%s”."), agent, goal);
  case TEMPER_EVENT_GOAL_FAILED:
    return other ? g_strdup_printf (_ ("%s fails at “%s”, because of %s."), agent, goal, other)
                 : g_strdup_printf (_ ("%s fails at “%s”."), agent, goal);
  case TEMPER_EVENT_GOAL_DROPPED:
    return g_strdup_printf (_ ("%s gives up “%s”."), agent, goal);
  case TEMPER_EVENT_GOAL_RESUMED:
    return g_strdup_printf (_ ("%s goes back to “%s”."), agent, goal);
  default:
    /* Translators: two goals, each with its priority. */
    return g_strdup_printf (_ ("%s puts “%s” (%s) aside for “%s” (%s)."), agent, goal,
                            temper_digits_fixed (event->value, 2).text, event->rival->label,
                            temper_digits_fixed (event->rival_value, 2).text);
  }
}

static char *
tell_of_intervention (const TemperEvent *event, const char *agent, const char *target)
{
  const TemperDigits value = temper_digits (event->value);
  const char *changed = temper_shipped_name (NULL, event->name);

  if (event->is_steer)
    return g_strdup_printf (_ ("From outside, %s is steered."), agent);
  if (event->is_stir)
    /* Translators: by an amount. */
    return g_strdup_printf (_ ("From outside, %s’s “%s” is stirred by %s."), agent, changed,
                            value.text);
  return g_strdup_printf (_ ("From outside, %s’s “%s” is set to %s."), agent, changed,
                          target ? target : value.text);
}

/* The story tells of such a need by its grades instead. */
static bool
is_bodily (const TemperModel *model, const TemperEvent *event)
{
  return model->things[event->agent].blueprint->gauges[event->part->index].urge != TEMPER_NONE;
}

static char *
tell_plainly (const TemperModel *model, const TemperEvent *event, const char *agent,
              const char *target)
{
  if (event->kind >= TEMPER_EVENT_EMOTION_ON && event->kind <= TEMPER_EVENT_NEED_OFF)
    return is_bodily (model, event) ? NULL : tell_of_gauge (event, agent, target);
  if (event->kind >= TEMPER_EVENT_GRADE && event->kind <= TEMPER_EVENT_CONTEST_LOST)
    return temper_sentence_for_body_or_contest (model, event);
  if (event->kind >= TEMPER_EVENT_GOAL_ADOPTED && event->kind <= TEMPER_EVENT_GOAL_RESUMED)
    return event->is_of_subgoal || !event->part ? NULL : tell_of_goal (model, event, agent, target);

  switch (event->kind) {
  case TEMPER_EVENT_INTERVENTION:
    return tell_of_intervention (event, agent, target);
  case TEMPER_EVENT_BEHAVIOUR:
    return temper_behaviour_sentence (model, event);
  case TEMPER_EVENT_SOUND:
    return g_strdup_printf (_ ("%s makes the sound “%s”."), agent,
                            temper_shipped_text ("sound", event->name));
  case TEMPER_EVENT_SCENT:
    return g_strdup_printf (_ ("%s gives off the scent “%s”."), agent, event->part->label);
  case TEMPER_EVENT_SAY:
    return g_strdup_printf (_ ("%s says “%s”"), agent, temper_shipped_text ("say", event->text));
  case TEMPER_EVENT_USED_UP:
    return fill_in (model,
                    event->part->element == TEMPER_ELEMENT_PUSH ? _ ("{self} bursts {target}.")
                                                                : _ ("{self} uses up {target}."),
                    event->agent, event->target);
  case TEMPER_EVENT_PUSH:
    return fill_in (model, _ ("{self} pushes {target}."), event->agent, event->target);
  case TEMPER_EVENT_TAKE:
    return fill_in (model, _ ("{self} takes {target}."), event->agent, event->target);
  case TEMPER_EVENT_DROP:
    return fill_in (model, _ ("{self} puts {target} down."), event->agent, event->target);
  case TEMPER_EVENT_MESSAGE:
    return target ? g_strdup_printf (_ ("%s tells %s “%s”."), agent, target,
                                     temper_shipped_text ("message", event->name))
                  : g_strdup_printf (_ ("%s calls out “%s”."), agent,
                                     temper_shipped_text ("message", event->name));
  default:
    return NULL;
  }
}

char *
temper_sentence_in_own_words (const TemperModel *model, const TemperEvent *event)
{
  const char *pattern = pattern_for (event);

  return pattern && *pattern ? fill_in (model, pattern, event->agent, event->target) : NULL;
}

char *
temper_sentence_in_plain_words (const TemperModel *model, const TemperEvent *event)
{
  return tell_plainly (model, event, label_of (model, event->agent),
                       label_of (model, event->target));
}

char *
temper_sentence_for_event (const TemperModel *model, const TemperEvent *event)
{
  const char *pattern = pattern_for (event);
  const bool is_left_out = event->kind != TEMPER_EVENT_USED_UP && event->part &&
                           event->part->story && !*event->part->story;

  if (pattern ? !*pattern : is_left_out)
    return NULL;

  char *sentence = temper_sentence_in_own_words (model, event);
  return sentence ? sentence : temper_sentence_in_plain_words (model, event);
}

void
temper_append_on_one_line (GString *text, const char *sentence)
{
  for (; *sentence; sentence = g_utf8_next_char (sentence)) {
    const gunichar letter = g_utf8_get_char (sentence);
    g_string_append_unichar (text, g_unichar_iscntrl (letter) ? ' ' : letter);
  }
}

static char *
describe_doing (const TemperModel *model, TemperThingId agent, const TemperPursuit *pursuit)
{
  const TemperBlueprint *blueprint = model->things[agent].blueprint;
  const TemperPart *goal = blueprint->goals[pursuit->goal].part;
  const TemperPart *plan =
      pursuit->plan != TEMPER_NONE ? blueprint->plans[pursuit->plan].part : NULL;
  const TemperPart *step =
      pursuit->step != TEMPER_NONE ? blueprint->steps[pursuit->step].part : NULL;
  const char *self = label_of (model, agent);
  char *told = step && step->story && *step->story
                   ? fill_in (model, step->story, agent, pursuit->subject)
                   : NULL;

  if (!told && plan && plan->story && *plan->story)
    told = fill_in (model, plan->story, agent, pursuit->target);
  if (told)
    return told;
  if (plan && plan->name)
    return g_strdup_printf (_ ("%s follows the plan “%s”."), self, plan->label);
  return g_strdup_printf (_ ("%s works on “%s”."), self, goal->label);
}

static char *
describe_choice (const TemperBlueprint *blueprint, const TemperPursuit *running,
                 const TemperPursuit *rival)
{
  const char *goal = blueprint->goals[running->goal].part->label;

  if (!rival)
    return g_strdup_printf (_ ("“%s” is the only goal held."), goal);

  const char *other = blueprint->goals[rival->goal].part->label;
  const TemperDigits priority = temper_digits_fixed (running->priority, 2);
  const TemperDigits other_priority = temper_digits_fixed (rival->priority, 2);
  if (temper_above (running->priority, rival->priority))
    /* Translators: two goals, each with its priority. */
    return g_strdup_printf (_ ("“%s” at %s outranks “%s” at %s."), goal, priority.text, other,
                            other_priority.text);
  if (temper_equal (running->priority, rival->priority))
    return g_strdup_printf (_ ("“%s” wins a tie with “%s” at %s."), goal, other, priority.text);
  /* Translators: two goals, each with its priority. */
  return g_strdup_printf (_ ("Committed to “%s” at %s, though “%s” is at %s."), goal, priority.text,
                          other, other_priority.text);
}

TemperStatus
temper_status_of (TemperSim *sim, TemperThingId agent)
{
  const TemperModel *model = temper_sim_model (sim);
  g_autoptr (GArray) pursuits = temper_sim_pursuits (sim, agent);
  const TemperVitals *vitals = temper_sim_vitals (sim, agent);

  if (vitals && vitals->levels.is_asleep)
    return (TemperStatus){ g_strdup_printf (_ ("%s is asleep."), label_of (model, agent)),
                           temper_sleep_reason (sim, agent) };
  if (pursuits->len == 0)
    return (TemperStatus){ g_strdup_printf (_ ("%s does nothing."), label_of (model, agent)),
                           g_strdup (_ ("No goal is held.")) };

  if (temper_sim_improvisation (sim, agent))
    return (TemperStatus){ temper_improvisation_describe (sim, agent),
                           temper_improvisation_explain (sim, agent) };

  const TemperPursuit *running = &g_array_index (pursuits, TemperPursuit, 0);
  return (TemperStatus){ describe_doing (model, agent, running),
                         describe_choice (model->things[agent].blueprint, running,
                                          pursuits->len > 1 ? running + 1 : NULL) };
}

void
temper_status_clear (TemperStatus *self)
{
  g_clear_pointer (&self->doing, g_free);
  g_clear_pointer (&self->because, g_free);
}
