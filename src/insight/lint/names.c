/* Names that hide others, and sounds and messages that are listened for in vain. */

#include "base/i18n.h"
#include "insight/lint/linter.h"

static char *
judge_listening (TemperLinter *self, const TemperExpr *call)
{
  const bool is_sound = call->op == TEMPER_OP_HEARS;
  const TemperElement maker = is_sound ? TEMPER_ELEMENT_SOUND : TEMPER_ELEMENT_TELL;
  TemperNearest nearest = { .typed = call->text };
  GHashTableIter steps;
  gpointer value;

  if (g_hash_table_contains (self->uttered, &call->word))
    return NULL;

  const bool suggests = temper_linter_may_suggest (self);
  g_hash_table_iter_init (&steps, self->uttered);
  while (suggests && g_hash_table_iter_next (&steps, NULL, &value))
    if (((const TemperStep *)value)->element == maker)
      temper_nearest_offer (&nearest, ((const TemperStep *)value)->text);

  g_autofree char *mend = temper_nearest_mend (
      &nearest, is_sound ? _ ("Add a <sound> of that name to someone’s plan.")
                         : _ ("Add a <tell> with that message to someone’s plan."));
  return g_strdup_printf (is_sound ? _ ("Nobody makes the sound “%s”. %s")
                                   : _ ("Nobody sends the message “%s”. %s"),
                          call->text, mend);
}

void
temper_linter_check_listening (TemperLinter *self, const TemperExpr *expr)
{
  const bool listens =
      expr->op == TEMPER_OP_HEARS || expr->op == TEMPER_OP_TOLD || expr->op == TEMPER_OP_SENDER;

  if (listens && temper_linter_is_in_scenario (self, expr->place))
    temper_linter_judge (self, expr->place, expr->text, judge_listening (self, expr));
}

/* A word that an agent can use without declaring it. */
static bool
is_built_in_word (const char *key)
{
  static const char *const words[] = { "clock", "world", "nothing", "senses",
                                       "goal",  "plan",  "concern", NULL };
  const TemperSetting setting = temper_setting_find (TEMPER_ELEMENT_AGENT, key);
  const TemperType type = temper_setting_info (setting)->type;

  return g_strv_contains (words, key) ||
         temper_reading_find (TEMPER_ELEMENT_AGENT, key, &(TemperReading){ 0 }) ||
         (setting != TEMPER_SETTING_NONE &&
          (type == TEMPER_TYPE_NUMBER || type == TEMPER_TYPE_FORMULA));
}

/* The thing that a belief of its name holds is not lost from sight. */
static char *
judge_name (const TemperLinter *self, const char *name, TemperThingId held)
{
  g_autofree char *key = temper_name_fold (name);
  const TemperThingId thing = temper_model_find_thing (self->model, key);
  const int kind = temper_model_find_kind (self->model, key);

  if (thing != TEMPER_NONE && thing == held)
    return NULL;
  if (thing != TEMPER_NONE)
    return g_strdup_printf (
        _ ("“%s” hides the agent or object of that name, which %s can then not speak of. Rename one."),
        name, self->agent);
  if (kind != TEMPER_NONE && self->model->kinds[kind].n_things > 0)
    return g_strdup_printf (
        _ ("“%s” hides the kind of that name, which %s can then not speak of. Choose another name."),
        name, self->agent);
  if (is_built_in_word (key))
    return g_strdup_printf (_ ("“%s” hides the built-in word of that name. Choose another name."),
                            name);
  return NULL;
}

static char *
judge_bound_name (const TemperLinter *self, const TemperStep *bind)
{
  const TemperPart *member = temper_blueprint_find_part (self->blueprint, bind->text);

  if (member && temper_element_in (member->element, TEMPER_GAUGES | TEMPER_VALUES))
    return g_strdup_printf (
        _ ("“%s” hides the agent’s own <%s> of that name for the rest of the plan. Choose another name."),
        bind->text, temper_element_name (member->element));

  /* To call one mouse "mouse" is what the hiding is for. */
  if (bind->subject->op == TEMPER_OP_NEAREST &&
      bind->subject->index == temper_model_find_kind (self->model, bind->text))
    return NULL;
  return judge_name (self, bind->text,
                     bind->subject->op == TEMPER_OP_THING ? bind->subject->index : TEMPER_NONE);
}

void
temper_linter_check_members (TemperLinter *self)
{
  const TemperBlueprint *blueprint = self->blueprint;

  for (int i = 0; i < blueprint->n_gauges; i++) {
    const TemperPart *part = blueprint->gauges[i].part;
    temper_linter_judge (self, part->place, part->name, judge_name (self, part->name, TEMPER_NONE));
  }
  for (int i = 0; i < blueprint->n_beliefs; i++) {
    const TemperBelief *belief = &blueprint->beliefs[i];
    const bool holds_thing = belief->start && belief->start->op == TEMPER_OP_THING;
    temper_linter_judge (
        self, belief->part->place, belief->part->name,
        judge_name (self, belief->part->name, holds_thing ? belief->start->index : TEMPER_NONE));
  }
  for (int i = 0; i < blueprint->n_steps; i++) {
    const TemperStep *step = &blueprint->steps[i];
    if (step->element == TEMPER_ELEMENT_BIND)
      temper_linter_judge (self, step->part->place, step->text, judge_bound_name (self, step));
  }
}

static char *
judge_thing (const TemperLinter *self, TemperThingId id)
{
  const TemperModel *model = self->model;
  const TemperThing *thing = &model->things[id];
  const int kind = temper_model_find_kind (model, thing->key);

  if (is_built_in_word (thing->key))
    return g_strdup_printf (_ ("“%s” hides the built-in word of that name. Choose another name."),
                            thing->name);
  if (kind != TEMPER_NONE && model->kinds[kind].n_things > 1 &&
      g_hash_table_contains (self->named, GINT_TO_POINTER (id + 1)))
    return g_strdup_printf (
        g_dngettext (
            GETTEXT_PACKAGE,
            "“%s” hides the kind of that name, so the word means this one and never the nearest of the %d. Rename it, if the others should count.",
            "“%s” hides the kind of that name, so the word means this one and never the nearest of the %d. Rename it, if the others should count.",
            model->kinds[kind].n_things),
        thing->name, model->kinds[kind].n_things);
  return NULL;
}

void
temper_linter_check_things (TemperLinter *self)
{
  for (TemperThingId id = 0; id < self->model->n_things; id++) {
    char *warning = judge_thing (self, id);
    if (warning)
      temper_linter_judge (self, self->model->things[id].place, "hides", warning);
  }
}
