/* Names and numbers as a reader wants them, and the links that hold the sentences. */

#include <string.h>

#include "base/shipped-text.h"
#include "insight/sentence.h"
#include "insight/why/teller.h"

enum { MOST_DECIMALS = 6 };

const char *
temper_say_taking (TemperTeller *self, char *text)
{
  const char *kept = text ? temper_arena_strdup (self->out->arena, text) : NULL;

  g_free (text);
  return kept;
}

const char *
temper_say (TemperTeller *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return temper_say_taking (self, text);
}

const char *
temper_say_both (TemperTeller *self, const char *first, const char *second)
{
  if (!first || !second)
    return first ? first : second;
  /* Translators: two whole sentences, one after the other. */
  return temper_say (self, C_ ("two sentences", "%s %s"), first, second);
}

const char *
temper_say_all (TemperTeller *self, const char *const *items, int count)
{
  const char *list = count > 0 ? items[0] : NULL;

  for (int i = 1; i < count; i++)
    list = temper_say (self, i < count - 1 ? C_ ("list", "%s, %s") : C_ ("list", "%s and %s"), list,
                       items[i]);
  return list;
}

const char *
temper_say_thing (TemperTeller *self, TemperThingId thing)
{
  if (thing == TEMPER_NONE)
    return C_ ("in place of a name", "nobody");

  const TemperThing *own = &self->model->things[thing];
  if (own->blueprint->is_agent)
    return own->label;

  const bool has_label = !g_str_equal (own->written_label, own->name);
  const char *words = has_label ? own->label : temper_say_spaced (self, own->label);
  if (has_label || own->kind == TEMPER_NONE ||
      !g_str_equal (own->name, self->model->kinds[own->kind].name))
    /* Translators: add quotation marks, if a name that cannot be inflected reads badly without. */
    return temper_say (self, C_ ("an object’s name in a sentence", "%s"), words);
  /* Translators: an object that is called after its kind, as in: the bowl */
  return temper_say (self, _ ("the %s"), words);
}

const char *
temper_say_spaced (TemperTeller *self, const char *name)
{
  return g_strdelimit (temper_arena_strdup (self->out->arena, name), "_.", ' ');
}

/* Translated, if it is a name from the library or an example. */
const char *
temper_say_name (TemperTeller *self, const char *element, const char *name)
{
  return temper_say_spaced (self, temper_shipped_name (element, name));
}

const char *
temper_say_kind (TemperTeller *self, int kind)
{
  return temper_say_name (self, "kind", self->model->kinds[kind].name);
}

const char *
temper_say_goal (TemperTeller *self, const TemperPart *goal, TemperThingId target)
{
  if (target == TEMPER_NONE)
    return temper_say (self, _ ("“%s”"), goal->label);
  /* Translators: a goal, and whom or what it is about. */
  return temper_say (self, _ ("“%s” (about %s)"), goal->label, temper_say_thing (self, target));
}

/* One without a name goes by its goal, and its place among that goal's plans. */
const char *
temper_say_plan (TemperTeller *self, TemperThingId agent, const TemperPart *plan)
{
  const TemperBlueprint *blueprint = self->model->things[agent].blueprint;
  const TemperGoal *goal = &blueprint->goals[blueprint->plans[plan->index].goal];

  if (plan->name || !g_str_equal (plan->label, temper_element_word (plan->element)))
    return plan->label;
  if (goal->n_plans == 1)
    return goal->part->label;
  /* Translators: a plan without a name: its goal, and its number. */
  return temper_say (self, _ ("%s, way %d"), goal->part->label,
                     temper_position_of (goal, plan->index) + 1);
}

static int
decimals_for (double value)
{
  const double size = fabs (value);

  if (size >= 100)
    return 0;
  if (size >= 10)
    return 1;
  return size >= 0.01 || size < 1e-6 ? 2 : MIN ((int)ceil (-log10 (size)) + 1, MOST_DECIMALS);
}

static const char *
say_digits (TemperTeller *self, double value, int decimals, bool keeps_zeros)
{
  if (isinf (value))
    return _ ("infinite");

  TemperDigits digits = temper_digits_fixed (fabs (value), decimals);
  char *end = digits.text + strlen (digits.text);
  const bool is_zero = strspn (digits.text, "0.") == strlen (digits.text);

  while (!keeps_zeros && strchr (digits.text, '.') && strchr ("0.", end[-1]))
    *--end = '\0';
  return temper_say (self, "%s%s", value < 0 && !is_zero ? "−" : "", digits.text);
}

const char *
temper_say_number (TemperTeller *self, double value)
{
  /* What a file says is given as it says it. */
  const bool is_short = temper_equal (value * 1000, round (value * 1000));

  return say_digits (self, value, is_short ? 3 : decimals_for (value), false);
}

const char *
temper_say_level (TemperTeller *self, double value)
{
  return temper_say_beside (self, value, value);
}

const char *
temper_say_beside (TemperTeller *self, double value, double other)
{
  int decimals = decimals_for (value);

  while (decimals < MOST_DECIMALS && !temper_equal (value, other) &&
         g_str_equal (temper_digits_fixed (value, decimals).text,
                      temper_digits_fixed (other, decimals).text))
    decimals++;

  const bool is_whole = fabs (value) > 1 && temper_equal (value, round (value));
  return say_digits (self, value, decimals, !is_whole);
}

const char *
temper_say_time (TemperTeller *self, gint64 tick)
{
  return temper_say_taking (self, temper_explanation_time (self->out, tick));
}

const char *
temper_say_rate (TemperTeller *self, double per_second)
{
  const double size = fabs (per_second);
  const bool is_short = temper_equal (size * 1000, round (size * 1000));

  if (size >= 0.1 || is_short)
    /* Translators: a rate, as in: grows by 0.1 a second */
    return temper_say (self, _ ("%s a second"), temper_say_number (self, size));
  if (size * 60 >= 0.05)
    return temper_say (self, _ ("%s a minute"), temper_say_number (self, size * 60));
  return temper_say (self, _ ("%s an hour"), temper_say_number (self, size * 3600));
}

const char *
temper_say_on_one_line (TemperTeller *self, const char *text)
{
  GString *line = g_string_new (NULL);

  temper_append_on_one_line (line, text);
  return temper_say_taking (self, g_string_free (line, FALSE));
}

TemperChainLink *
temper_link_add (TemperTeller *self, TemperLinkKind kind, TemperThingId agent, TemperPlace place,
                 const char *text)
{
  TemperExplanation *out = self->out;
  TemperChainLink *link = TEMPER_NEW (out->arena, TemperChainLink, 1);

  *link = (TemperChainLink){ kind, temper_say_on_one_line (self, text),
                             .tick = temper_sim_tick (self->sim), .agent = agent, .place = place };
  *TEMPER_APPEND (out->arena, out->links, out->n_links) = link;
  return link;
}

void
temper_link_add_detail (TemperTeller *self, TemperChainLink *link, const char *text)
{
  if (text)
    *TEMPER_APPEND (self->out->arena, link->details, link->n_details) =
        temper_say_on_one_line (self, text);
}
