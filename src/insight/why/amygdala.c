/* The amygdala's rules, and the scents by which its feelings spread. */

#include "insight/rules.h"
#include "insight/why/teller.h"

#define FAINTEST_RULE 0.005

static TemperAmygdalaOutput
output_of (const TemperEvent *event)
{
  TemperAmygdalaOutput output = 0;

  while (output < TEMPER_AMYGDALA_JOY &&
         !g_str_equal (temper_amygdala_output_name (output), event->name))
    output++;
  return output;
}

static const char *
say_inputs (TemperTeller *self, TemperThingId agent, TemperAmygdalaOutput output)
{
  static const char *const names[TEMPER_N_AMYGDALA_INPUTS] = {
    N_ ("well-being"), N_ ("satiety"), N_ ("intrusion"), N_ ("smelled fear"), N_ ("smelled joy"),
  };
  const TemperArousal *arousal = temper_sim_arousal (self->sim, agent);
  const char *inputs[TEMPER_N_AMYGDALA_INPUTS];
  int count = 0;

  for (TemperAmygdalaInput input = 0; input < TEMPER_N_AMYGDALA_INPUTS; input++)
    if (temper_amygdala_heeds (output, input))
      inputs[count++] = temper_say (self, "%s (%s)", _ (names[input]),
                                    temper_digits_fixed (arousal->inputs[input], 2).text);
  /* Translators: the last is a list of inputs, each with its value. */
  return temper_say (
      self, _ ("%s’s amygdala gives “%s” a level of %s, from %s."), temper_say_thing (self, agent),
      temper_say_name (self, "emotion", temper_amygdala_output_name (output)),
      temper_say_level (self, arousal->outputs[output]), temper_say_all (self, inputs, count));
}

/* Of all rules that give the same answer, only the strongest counts. NULL if none fires. */
static const char *
say_rule (TemperTeller *self, const TemperAmygdalaRules *rules, const TemperFuzzyFiring *firing,
          TemperRuleTable index, TemperFuzzySet outcome)
{
  const TemperFuzzyTable *table = &rules->tables[index];
  double strongest = FAINTEST_RULE;
  const char *sentence = NULL;

  for (int row = 0; row < table->n_rows; row++) {
    for (int column = 0; column < table->n_columns; column++) {
      if (table->cells[row][column] != outcome || firing->strengths[row][column] <= strongest)
        continue;
      strongest = firing->strengths[row][column];
      sentence = temper_say_taking (self, temper_rule_sentence (index, row, column, outcome));
    }
  }
  /* Translators: a strength, and the rule as a sentence. */
  return sentence ? temper_say (self, _ ("A rule fires at %s: %s"),
                                temper_say_level (self, strongest), sentence)
                  : NULL;
}

static void
add_rules (TemperTeller *self, TemperChainLink *link, TemperAmygdalaOutput output)
{
  const TemperAmygdala *amygdala = self->model->things[link->agent].blueprint->amygdala;
  const TemperAmygdalaRules *rules =
      amygdala->is_neural ? &amygdala->network->rules : &amygdala->rules;
  const TemperAmygdalaResponse response =
      temper_amygdala_respond (rules, temper_sim_arousal (self->sim, link->agent)->inputs);
  const TemperRuleTable last = TEMPER_RULES_ANGER + output;

  if (amygdala->is_neural)
    temper_link_add_detail (
        self, link,
        temper_say (self,
                    _ ("The network “%s” answers. The rules that it was trained on would give %s."),
                    temper_say_spaced (self, amygdala->network->name),
                    temper_say_level (self, response.outputs[output])));
  if (temper_amygdala_heeds (output, TEMPER_AMYGDALA_SATIETY))
    temper_link_add_detail (
        self, link,
        temper_say (
            self, _ ("Well-being and satiety make the internal state %s, on a scale from −1 to 1."),
            temper_say_level (self, response.firings[TEMPER_RULES_INTERNAL].output)));
  if (temper_amygdala_heeds (output, TEMPER_AMYGDALA_SMELLED_FEAR))
    temper_link_add_detail (
        self, link,
        temper_say (self, _ ("The two scents make the external state %s, on a scale from −1 to 1."),
                    temper_say_level (self, response.firings[TEMPER_RULES_EXTERNAL].output)));
  for (int outcome = TEMPER_N_FUZZY_SETS - 1; outcome >= 0; outcome--)
    temper_link_add_detail (self, link,
                            say_rule (self, rules, &response.firings[last], last, outcome));
}

TemperEventId
temper_tell_amygdala (TemperTeller *self, const TemperEvent *event)
{
  const TemperAmygdalaOutput output = output_of (event);
  const TemperExplanation *out = self->out;

  /* Only the onset is logged, but what matters is the answer when it had its effect. */
  if (out->n_links > 0 && out->links[out->n_links - 1]->tick > event->tick)
    temper_replay_to_tick (self->replay, out->links[out->n_links - 1]->tick);
  add_rules (self,
             temper_link_add (self, TEMPER_LINK_RULES, event->agent, event->part->place,
                              say_inputs (self, event->agent, output)),
             output);
  if (event->causes.count == 0)
    temper_link_add (self, event->tick == 0 ? TEMPER_LINK_START : TEMPER_LINK_TIME, event->agent,
                     event->part->place,
                     event->tick == 0
                         ? _ ("Those are its inputs at the start.")
                         : _ ("Nothing new is sensed: its inputs have changed with time."));
  return event->causes.ids[0];
}

TemperEventId
temper_tell_emission (TemperTeller *self, const TemperEvent *event)
{
  const TemperAgent thing = temper_agent (self->sim, event->agent);
  const TemperEmitter *emitter = &thing.blueprint->emitters[event->part->index];
  const TemperContext context = temper_context (&thing, TEMPER_NONE);
  const TemperExpr *rate = thing.blueprint->slots[emitter->rate].formula;
  TemperGrounds grounds = temper_grounds_of (self, &context, emitter->when);
  const char *name = temper_say_thing (self, thing.id);
  const bool has_ended = event->kind == TEMPER_EVENT_SCENT_ENDED;

  if ((!grounds.text || (has_ended && temper_holds (&context, emitter->when))) &&
      isnan (thing.row[emitter->rate]))
    grounds = temper_grounds_of (self, &context, rate);
  if (has_ended) {
    temper_link_add (
        self, TEMPER_LINK_THRESHOLD, thing.id, event->part->place,
        grounds.text
            ? temper_say (self, _ ("%s stops giving off “%s”, because %s."), name,
                          event->part->label, grounds.text)
            : temper_say (self,
                          _ ("%s stops giving off “%s”, because nothing is left to give off."),
                          name, event->part->label));
    return grounds.text ? temper_tell_grounds (self, &grounds, thing.id) : 0;
  }
  if (!grounds.text) {
    temper_link_add (self, TEMPER_LINK_START, thing.id, event->part->place,
                     temper_say (self, _ ("%s gives off “%s” all the time, from the start."), name,
                                 event->part->label));
    return 0;
  }
  temper_link_add (self, TEMPER_LINK_THRESHOLD, thing.id, event->part->place,
                   temper_say (self, _ ("The scent comes from %s at a rate of %s, because %s."),
                               name, temper_say_number (self, event->value), grounds.text));
  return temper_tell_grounds (self, &grounds, thing.id);
}
