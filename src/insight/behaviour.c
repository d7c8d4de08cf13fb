#include "insight/behaviour.h"

#include "base/i18n.h"
#include "base/shipped-text.h"

/* The arms are what one notices first. */
static char *
list_labels (const TemperRepertoire *repertoire, TemperBehaviour behaviour)
{
  static const TemperBodyPart order[] = { TEMPER_BODY_PART_UPPER, TEMPER_BODY_PART_FACE,
                                          TEMPER_BODY_PART_LOWER };
  const char *labels[TEMPER_N_BODY_PARTS] = { "" };
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    if (behaviour.atoms[order[i]] != TEMPER_NONE)
      labels[count++] = repertoire->atoms[behaviour.atoms[order[i]]].part->label;
  if (count == 3)
    return g_strdup_printf (C_ ("list", "%s, %s and %s"), labels[0], labels[1], labels[2]);
  return count == 2 ? g_strdup_printf (C_ ("list", "%s and %s"), labels[0], labels[1])
                    : g_strdup (labels[0]);
}

char *
temper_behaviour_sentence (const TemperModel *model, const TemperEvent *event)
{
  const TemperThing *agent = &model->things[event->agent];

  if (event->is_repeat)
    return NULL;

  g_autofree char *list = list_labels (agent->blueprint->repertoire, event->behaviour);
  if (event->is_sequel)
    /* Translators: an agent, and a list of activities that the file names. */
    return g_strdup_printf (_ ("%s follows that with %s."), agent->label, list);
  if (temper_model_is_agent (model, event->target))
    /* Translators: as in: Ann turns to Bob, waving and smiling. */
    return g_strdup_printf (_ ("%s turns to %s, %s."), agent->label,
                            model->things[event->target].label, list);
  /* Translators: begins an activity, as in: Ann turns to reading and sitting. */
  return g_strdup_printf (_ ("%s turns to %s."), agent->label, list);
}

char *
temper_improvisation_describe (TemperSim *sim, TemperThingId agent)
{
  const TemperModel *model = temper_sim_model (sim);
  const TemperThing *self = &model->things[agent];
  const TemperImprovisation *now = temper_sim_improvisation (sim, agent);

  if (!now)
    return NULL;
  if (temper_behaviour_count (now->behaviour) == 0)
    return g_strdup_printf (_ ("%s finds nothing worth doing."), self->label);

  g_autofree char *list = list_labels (self->blueprint->repertoire, now->behaviour);
  if (now->progress == TEMPER_PROGRESS_DOING)
    /* Translators: an agent, and a list of activities that the file names. */
    return g_strdup_printf (_ ("%s is busy with %s."), self->label, list);
  return g_strdup_printf (now->progress == TEMPER_PROGRESS_ON_THE_WAY
                              ? _ ("%s goes to “%s” for %s.")
                              : _ ("%s cannot get to “%s” for %s."),
                          self->label, model->things[now->thing].label, list);
}

char *
temper_improvisation_explain (TemperSim *sim, TemperThingId agent)
{
  const TemperImprovisation *now = temper_sim_improvisation (sim, agent);

  if (!now)
    return NULL;

  const TemperRepertoire *repertoire = temper_sim_model (sim)->things[agent].blueprint->repertoire;
  const TemperComposite *composite = &now->composite;
  const TemperDigits score =
      temper_digits_fixed (temper_composite_score (composite, composite->drawn), 3);
  g_autofree char *drawn =
      list_labels (repertoire, temper_composite_branch (composite, composite->drawn));
  if (composite->n_offered == 0)
    return g_strdup (_ ("No atom scores above 0."));
  if (composite->is_in_sequel)
    /* Translators: a list of activities that the file names. */
    return g_strdup_printf (_ ("That best undoes the effects of %s."), drawn);
  if (composite->n_offered == 1)
    return g_strdup_printf (_ ("That scores highest, at %s."), score.text);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "That scores %s, and was drawn from the best %d.",
                   "That scores %s, and was drawn from the best %d.", composite->n_offered),
      score.text, composite->n_offered);
}

void
temper_notation_append_parallel (GString *text, const TemperRepertoire *repertoire,
                                 TemperBehaviour behaviour, bool stands_alone)
{
  const bool has_brackets = !stands_alone && temper_behaviour_count (behaviour) > 1;
  const char *before = "";

  g_string_append (text, has_brackets ? "(" : "");
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++) {
    if (behaviour.atoms[part] == TEMPER_NONE)
      continue;
    g_string_append (text, before);
    g_string_append (
        text, temper_shipped_text ("atom", repertoire->atoms[behaviour.atoms[part]].part->name));
    before = " || ";
  }
  g_string_append (text, has_brackets ? ")" : "");
}

TemperNotation
temper_notation_of (const TemperRepertoire *repertoire, const TemperComposite *composite)
{
  const bool is_choice = composite->n_offered > 1;
  const bool has_sequel = temper_behaviour_count (composite->sequel) > 0;
  GString *text = g_string_new (is_choice ? "{" : "");
  TemperNotation notation = { 0 };

  for (int i = 0; i < composite->n_offered; i++) {
    const int start = (int)g_string_append (text, i > 0 ? " + " : "")->len;
    temper_notation_append_parallel (text, repertoire,
                                     temper_composite_branch (composite, composite->offered[i]),
                                     !is_choice && !has_sequel);
    if (composite->offered[i] == composite->drawn) {
      notation.drawn_start = start;
      notation.drawn_end = (int)text->len;
    }
  }
  g_string_append (text, is_choice ? "}" : "");
  g_string_append (text, has_sequel ? "; " : "");
  notation.sequel_start = (int)text->len;
  temper_notation_append_parallel (text, repertoire, composite->sequel, false);
  notation.sequel_end = (int)text->len;
  notation.text = g_string_free (text, FALSE);
  return notation;
}
