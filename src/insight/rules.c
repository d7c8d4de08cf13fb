#include "insight/rules.h"

#include "base/i18n.h"

typedef struct {
  const char *heading, *clause;
} Term;

static const Term satiety[] = { { NC_ ("rule heading", "hungry"), NC_ ("if", "it is hungry") },
                                { NC_ ("rule heading", "fed"), NC_ ("if", "it is fed") } };
static const Term well_being[] = {
  { NC_ ("rule heading", "miserable"), NC_ ("if", "it is miserable") },
  { NC_ ("rule heading", "at ease"), NC_ ("if", "it is at ease") }
};
static const Term joy[] = { { NC_ ("rule heading", "no joy"), NC_ ("if", "it smells no joy") },
                            { NC_ ("rule heading", "joy"), NC_ ("if", "it smells joy") } };
static const Term calm[] = { { NC_ ("rule heading", "fear"), NC_ ("if", "it smells fear") },
                             { NC_ ("rule heading", "no fear"), NC_ ("if", "it smells no fear") } };
static const Term room[] = {
  { NC_ ("rule heading", "intruder"), NC_ ("if", "an intruder is near") },
  { NC_ ("rule heading", "nobody"), NC_ ("if", "no intruder is near") }
};
static const Term internal[] = {
  { NC_ ("rule heading", "int. L"), NC_ ("if", "the internal state is low") },
  { NC_ ("rule heading", "int. M"), NC_ ("if", "the internal state is medium") },
  { NC_ ("rule heading", "int. H"), NC_ ("if", "the internal state is high") }
};
static const Term external[] = {
  { NC_ ("rule heading", "ext. L"), NC_ ("if", "the external state is low") },
  { NC_ ("rule heading", "ext. M"), NC_ ("if", "the external state is medium") },
  { NC_ ("rule heading", "ext. H"), NC_ ("if", "the external state is high") }
};

static const char *const inwardly[] = { NC_ ("then", "the internal state is low"),
                                        NC_ ("then", "the internal state is medium"),
                                        NC_ ("then", "the internal state is high") };
static const char *const outwardly[] = { NC_ ("then", "the external state is low"),
                                         NC_ ("then", "the external state is medium"),
                                         NC_ ("then", "the external state is high") };
static const char *const angry[] = { NC_ ("then", "anger is low"), NC_ ("then", "anger is medium"),
                                     NC_ ("then", "anger is high") };
static const char *const afraid[] = { NC_ ("then", "fear is low"), NC_ ("then", "fear is medium"),
                                      NC_ ("then", "fear is high") };
static const char *const joyful[] = { NC_ ("then", "joy is low"), NC_ ("then", "joy is medium"),
                                      NC_ ("then", "joy is high") };

static const struct {
  const char *title;
  const Term *rows, *columns;
  const char *const *outcomes;
} tables[TEMPER_N_RULE_TABLES] = {
  [TEMPER_RULES_INTERNAL] = { N_ ("Internal state"), satiety, well_being, inwardly },
  [TEMPER_RULES_EXTERNAL] = { N_ ("External state"), joy, calm, outwardly },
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
  return g_dpgettext2 (GETTEXT_PACKAGE, "rule heading", tables[table].rows[row].heading);
}

const char *
temper_rule_column_heading (TemperRuleTable table, int column)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "rule heading", tables[table].columns[column].heading);
}

char *
temper_rule_sentence (TemperRuleTable table, int row, int column, TemperFuzzySet outcome)
{
  /* Translators: two clauses of the context "if", in which "it" is an agent, and one of the
   * context "then". Each is used only here, so give it the word order that its place needs. */
  return g_strdup_printf (
      _ ("If %s and %s, %s."), g_dpgettext2 (GETTEXT_PACKAGE, "if", tables[table].rows[row].clause),
      g_dpgettext2 (GETTEXT_PACKAGE, "if", tables[table].columns[column].clause),
      g_dpgettext2 (GETTEXT_PACKAGE, "then", tables[table].outcomes[outcome]));
}
