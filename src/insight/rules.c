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
