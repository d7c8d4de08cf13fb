#include "insight/rules.h"

#include "base/i18n.h"

typedef struct {
  const char *heading, *clause;
} Term;

static const Term satiety[] = { { N_ ("hungry"), N_ ("it is hungry") },
                                { N_ ("fed"), N_ ("it is fed") } };
static const Term well_being[] = { { N_ ("miserable"), N_ ("it is miserable") },
                                   { N_ ("at ease"), N_ ("it is at ease") } };
static const Term joy[] = { { N_ ("no joy"), N_ ("it smells no joy") },
                            { N_ ("joy"), N_ ("it smells joy") } };
static const Term calm[] = { { N_ ("fear"), N_ ("it smells fear") },
                             { N_ ("no fear"), N_ ("it smells no fear") } };
static const Term room[] = { { N_ ("intruder"), N_ ("an intruder is near") },
                             { N_ ("nobody"), N_ ("no intruder is near") } };
static const Term internal[] = { { N_ ("int. L"), N_ ("the internal state is low") },
                                 { N_ ("int. M"), N_ ("the internal state is medium") },
                                 { N_ ("int. H"), N_ ("the internal state is high") } };
static const Term external[] = { { N_ ("ext. L"), N_ ("the external state is low") },
                                 { N_ ("ext. M"), N_ ("the external state is medium") },
                                 { N_ ("ext. H"), N_ ("the external state is high") } };
static const Term angry[] = { { NULL, N_ ("anger is low") },
                              { NULL, N_ ("anger is medium") },
                              { NULL, N_ ("anger is high") } };
static const Term afraid[] = { { NULL, N_ ("fear is low") },
                               { NULL, N_ ("fear is medium") },
                               { NULL, N_ ("fear is high") } };
static const Term joyful[] = { { NULL, N_ ("joy is low") },
                               { NULL, N_ ("joy is medium") },
                               { NULL, N_ ("joy is high") } };

static const struct {
  const char *title;
  const Term *rows, *columns, *outcomes;
} tables[TEMPER_N_RULE_TABLES] = {
  [TEMPER_RULES_INTERNAL] = { N_ ("Internal state"), satiety, well_being, internal },
  [TEMPER_RULES_EXTERNAL] = { N_ ("External state"), joy, calm, external },
  [TEMPER_RULES_ANGER] = { N_ ("Anger"), room, internal, angry },
  [TEMPER_RULES_FEAR] = { N_ ("Fear"), room, external, afraid },
  [TEMPER_RULES_JOY] = { N_ ("Joy"), external, internal, joyful },
};

const char *
temper_rule_table_title (TemperRuleTable table)
{
  return _ (tables[table].title);
}

const char *
temper_rule_row_heading (TemperRuleTable table, int row)
{
  return _ (tables[table].rows[row].heading);
}

const char *
temper_rule_column_heading (TemperRuleTable table, int column)
{
  return _ (tables[table].columns[column].heading);
}

char *
temper_rule_sentence (TemperRuleTable table, int row, int column, TemperFuzzySet outcome)
{
  /* Translators: each is a clause such as "it is hungry" or "fear is high". */
  return g_strdup_printf (_ ("If %s and %s, %s."), _ (tables[table].rows[row].clause),
                          _ (tables[table].columns[column].clause),
                          _ (tables[table].outcomes[outcome].clause));
}

static char *
tell_of_strongest (const TemperAmygdalaRules *rules, const TemperAmygdalaResponse *response,
                   TemperRuleTable index)
{
  const TemperFuzzyTable *table = &rules->tables[index];
  const TemperFuzzyFiring *firing = &response->firings[index];
  int row = 0;
  int column = 0;

  for (int i = 0; i < table->n_rows; i++) {
    for (int j = 0; j < table->n_columns; j++) {
      if (firing->strengths[i][j] > firing->strengths[row][column]) {
        row = i;
        column = j;
      }
    }
  }

  g_autofree char *rule = temper_rule_sentence (index, row, column, table->cells[row][column]);
  return g_strdup_printf (_ ("A rule fires at %s: %s"),
                          temper_digits_fixed (firing->strengths[row][column], 2).text, rule);
}

static char *
list_inputs (const TemperArousal *arousal, TemperAmygdalaOutput output)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (TemperAmygdalaInput input = 0; input < TEMPER_N_AMYGDALA_INPUTS; input++)
    if (temper_amygdala_heeds (output, input))
      g_string_append_printf (list, "%s%s %s", list->len > 0 ? ", " : "",
                              temper_setting_name (temper_setting_of_input (input)),
                              temper_digits_fixed (arousal->inputs[input], 2).text);
  return g_strdup_printf (_ ("The amygdala gives %s %s for %s."),
                          temper_amygdala_output_name (output),
                          temper_digits_fixed (arousal->outputs[output], 2).text, list->str);
}

GStrv
temper_amygdala_explain (TemperSim *sim, TemperThingId agent, TemperAmygdalaOutput output)
{
  const TemperAmygdala *amygdala = temper_sim_model (sim)->things[agent].blueprint->amygdala;
  const TemperArousal *arousal = temper_sim_arousal (sim, agent);

  if (!arousal)
    return NULL;

  const TemperAmygdalaRules *rules =
      amygdala->is_neural ? &amygdala->network->rules : &amygdala->rules;
  const TemperAmygdalaResponse response = temper_amygdala_respond (rules, arousal->inputs);
  GPtrArray *lines = g_ptr_array_new ();
  g_ptr_array_add (lines, list_inputs (arousal, output));
  if (amygdala->is_neural)
    g_ptr_array_add (lines,
                     g_strdup_printf (_ ("The network “%s” answers, in place of these rules."),
                                      amygdala->network->name));
  if (temper_amygdala_heeds (output, TEMPER_AMYGDALA_SATIETY))
    g_ptr_array_add (lines, tell_of_strongest (rules, &response, TEMPER_RULES_INTERNAL));
  if (temper_amygdala_heeds (output, TEMPER_AMYGDALA_SMELLED_FEAR))
    g_ptr_array_add (lines, tell_of_strongest (rules, &response, TEMPER_RULES_EXTERNAL));
  g_ptr_array_add (lines, tell_of_strongest (rules, &response, TEMPER_RULES_ANGER + output));
  g_ptr_array_add (lines, NULL);
  return (GStrv)g_ptr_array_free (lines, FALSE);
}
