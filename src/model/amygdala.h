#pragma once

#include "model/blueprint.h"
#include "theory/network.h"

#define TEMPER_STANDARD_NETWORK "standard"

/* A <network>. */
typedef struct {
  const char *name;
  TemperNetwork network;
  TemperAmygdalaRules rules; /* that it was fitted to */
  double error;              /* NAN if the file gives none */
} TemperStoredNetwork;

struct TemperAmygdala {
  const TemperPart *part;
  TemperSlot inputs[TEMPER_N_AMYGDALA_INPUTS];
  int gauges[TEMPER_N_AMYGDALA_OUTPUTS]; /* TEMPER_NONE where the agent has none of that name */
  TemperAmygdalaRules rules;
  bool has_own_rules; /* that is, not only its kind's or its group's */
  bool is_neural;
  const TemperStoredNetwork *network; /* whichever engine answers */
};

static inline TemperSetting
temper_setting_of_input (TemperAmygdalaInput input)
{
  return (TemperSetting)(TEMPER_SETTING_WELL_BEING + input);
}

static inline TemperSetting
temper_setting_of_rules (TemperRuleTable table)
{
  return (TemperSetting)(TEMPER_SETTING_INTERNAL_RULES + table);
}

/* Also that of the gauge which it holds up. */
const char *temper_amygdala_output_name (TemperAmygdalaOutput output);

/* Reads text such as "L M / M H" into a table that has its shape already. NULL, or the cause and
 * mend as a new string. */
char *temper_rule_table_parse (TemperFuzzyTable *table, const char *text);
char *temper_rule_table_to_text (const TemperFuzzyTable *table);
const char *temper_fuzzy_set_letter (TemperFuzzySet set);
