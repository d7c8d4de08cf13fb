/* The second pass over a <repertoire>: its expressions, and what its parts refer to. */

#include "base/i18n.h"
#include "model/repertoire.h"
#include "scenario/repertoire.h"

#define EXPR(NAME) temper_loader_expr (self, scope, node, TEMPER_SETTING_##NAME)
#define THING(NAME) temper_loader_thing (self, scope, node, TEMPER_SETTING_##NAME)

static void
compile_links (TemperLoader *self, TemperLink *links, int count, TemperElement linked)
{
  for (int i = 0; i < count; i++) {
    const TemperNode *node = temper_loader_node_of (self, links[i].part);
    links[i].index = temper_loader_part (self, node, temper_naming_setting (node->element), linked);
  }
}

static void
compile_will (TemperLoader *self, TemperScope *scope, TemperWill *will)
{
  temper_loader_compile_formulas (self, scope, will->part);

  const TemperExpr *followed = scope->self->slots[will->follow].formula;
  if (followed && followed->op == TEMPER_OP_READ && !followed->owner && !followed->left &&
      followed->ref.reading == TEMPER_READING_LEVEL)
    will->gauge = followed->ref.index;
}

static void
compile_stimulus (TemperLoader *self, TemperScope *scope, TemperStimulus *stimulus)
{
  const TemperNode *node = temper_loader_node_of (self, stimulus->part);

  stimulus->when = EXPR (STIMULUS_WHEN);
  compile_links (self, stimulus->wills, stimulus->n_wills, TEMPER_ELEMENT_WILL);
}

static void
compile_context (TemperLoader *self, TemperScope *scope, TemperCircumstance *context)
{
  const TemperNode *node = temper_loader_node_of (self, context->part);

  context->when = EXPR (CONTEXT_WHEN);
  context->object = THING (CONTEXT_OBJECT);
  scope->goes_by_places |= context->object != NULL;
}

static void
complain_of_companion (TemperLoader *self, const TemperAttribute *with, const char *word)
{
  const TemperRepertoire *repertoire = self->draft->blueprint->repertoire;
  const char *const *parts = temper_setting_info (TEMPER_SETTING_BODY_PART)->choices;
  TemperNearest nearest = { .typed = word };
  TemperAttribute named = *with;

  for (int i = 0; parts[i]; i++)
    temper_nearest_offer (&nearest, parts[i]);
  for (int i = 0; i < repertoire->n_atoms; i++)
    temper_nearest_offer (&nearest, repertoire->atoms[i].part->name);
  named.text = word;
  temper_loader_complain_of_name (self, &named, &nearest);
}

static bool
add_companion (TemperLoader *self, TemperAtom *atom, const char *word)
{
  g_autofree char *path = g_strconcat ("atom.", word, NULL);
  const TemperPart *other = temper_blueprint_find_part (self->draft->blueprint, path);
  double part = 0;

  if (other && other->element == TEMPER_ELEMENT_ATOM) {
    *TEMPER_APPEND (self->model->arena, atom->goes_with, atom->n_goes_with) = other->index;
    return true;
  }

  g_autofree char *problem = temper_setting_parse (TEMPER_SETTING_BODY_PART, word, &part);
  if (!problem)
    atom->goes_with_parts |= 1 << (int)part;
  return !problem;
}

static void
compile_companions (TemperLoader *self, TemperAtom *atom, const TemperAttribute *with)
{
  g_auto (GStrv) words = g_strsplit_set (with->text, ", \t\r\n", -1);

  atom->goes_with_parts = 0;
  for (int i = 0; words[i]; i++) {
    if (*words[i] && !add_companion (self, atom, words[i])) {
      complain_of_companion (self, with, words[i]);
      return;
    }
  }
}

static void
compile_atom (TemperLoader *self, TemperScope *scope, TemperAtom *atom)
{
  const TemperNode *node = temper_loader_node_of (self, atom->part);
  const TemperAttribute *with = temper_node_get (node, TEMPER_SETTING_WITH);

  atom->object = THING (ATOM_OBJECT);
  scope->goes_by_places |= atom->object != NULL;
  compile_links (self, atom->wills, atom->n_wills, TEMPER_ELEMENT_WILL);
  compile_links (self, atom->contexts, atom->n_contexts, TEMPER_ELEMENT_CONTEXT);
  atom->goes_with_parts = TEMPER_MOST_PARALLELS;
  if (temper_loader_should_read (self, with))
    compile_companions (self, atom, with);
  if (atom->is_enabled && !temper_node_child (node, TEMPER_IN (SERVES), NULL))
    temper_diagnostics_add (self->diagnostics, TEMPER_WARNING, node->place,
                            _ ("“%s” serves no will, so it is never done. Give it a <serves>."),
                            atom->part->name);
}

static void
warn_of_idle_steps (TemperLoader *self, const TemperBlueprint *blueprint)
{
  for (int i = 0; i < blueprint->n_steps; i++) {
    const TemperPlace place = blueprint->steps[i].part->place;
    if (blueprint->steps[i].element == TEMPER_ELEMENT_IMPROVISE)
      temper_diagnostics_add (
          self->diagnostics, TEMPER_WARNING,
          place.source->is_built_in ? self->draft->node->place : place,
          _ ("<improvise> fails, since there is nothing to choose from. Give the agent a <repertoire>."));
  }
}

void
temper_loader_compile_repertoire (TemperLoader *self, TemperScope *scope)
{
  const TemperRepertoire *repertoire = self->draft->blueprint->repertoire;

  if (!repertoire) {
    warn_of_idle_steps (self, self->draft->blueprint);
    return;
  }
  scope->has_target = false;
  for (int i = 0; i < repertoire->n_wills; i++)
    compile_will (self, scope, &repertoire->wills[i]);
  for (int i = 0; i < repertoire->n_stimuli; i++)
    compile_stimulus (self, scope, &repertoire->stimuli[i]);
  for (int i = 0; i < repertoire->n_contexts; i++)
    compile_context (self, scope, &repertoire->contexts[i]);
  for (int i = 0; i < repertoire->n_atoms; i++)
    compile_atom (self, scope, &repertoire->atoms[i]);
}
